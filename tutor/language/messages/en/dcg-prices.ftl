### Costs that a card's text sets.

text-do-set-cost = set the cost to { $count } { $tail } instead of { $printed }
text-do-open-way = you may also digivolve { $base } into this card this time
text-unsuspend-toll = unsuspend unless their player trashes 1 card from the hand for each
step-cost-set = By its own text, { $card } now costs { $cost } instead of { $printed }.
step-toll-unpaid = { $piece } stays suspended: because of { $card }, unsuspending it would have cost cards from the hand.
