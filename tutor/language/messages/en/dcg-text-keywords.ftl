## What each keyword does. $count is its number, $cards the cards in its parentheses.

text-count-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
text-keyword-security-a =
    This Digimon checks { $count } { $sign ->
        [minus] fewer
       *[plus] more
    } security { $count ->
        [one] card
       *[other] cards
    }.
text-keyword-blocker = You may turn an opposing attack onto this Digimon. To do so, suspend it.
text-keyword-recovery = Move { text-count-cards } face down from the top of your deck onto your security stack.
text-keyword-piercing = When this Digimon attacks, deletes the opponent's Digimon in battle and survives, it checks security too.
text-keyword-draw = Take { text-count-cards } from the top of your deck into your hand.
text-keyword-jamming = This Digimon can't be deleted in a battle against a Security Digimon.
text-keyword-digisorption = Digivolving into this card costs { $count } less if it comes from your hand and you choose to suspend 1 of your Digimon.
text-keyword-reboot = This Digimon unsuspends in your opponent's unsuspend phase too.
text-keyword-de-digivolve =
    Trash { $count ->
        [one] the top card
       *[other] up to { $count } cards from the top
    } of the Digimon. Stop once it is level 3 or has only one card left.
text-keyword-retaliation = If a battle deletes this Digimon, the Digimon that it fought is deleted too.
text-keyword-digi-burst = The effect that follows has a price, which you may pay: trash { $count } of the digivolution cards under this Digimon.
text-keyword-rush = This Digimon can attack in the turn in which it was played.
text-keyword-blitz = If your opponent has at least 1 memory, this Digimon may attack.
text-keyword-delay = From the turn after you placed this card, you may trash it from the battle area to get the effect that follows.
text-keyword-decoy = When an opponent's effect would delete another of your Digimon, and that is { $cards }, you may delete this Digimon to save it.
text-keyword-armor-purge = You may save this Digimon from deletion by trashing its top card, as long as a card lies under that.
text-keyword-save = If you like, this card goes under a Tamer of yours.
text-keyword-material-save = Just before this Digimon is deleted, you may move { $count } of its digivolution cards that its DigiXros names under a Tamer of yours.
text-keyword-evade = You may save this Digimon from deletion by suspending it.
text-keyword-raid = As this Digimon attacks, you may aim it at a new target: of your opponent's unsuspended Digimon, one that has the most DP.
text-keyword-alliance = When this Digimon attacks, you may suspend 1 of your other Digimon. If you do, the attacker gets that Digimon's DP and <Security A. +1> for this attack.
text-keyword-barrier = If a battle is about to delete this Digimon, you may save it by trashing your top security card.
text-keyword-blast-digivolve = Straight from your hand and for free, you may digivolve a Digimon of yours into this card.
text-keyword-fortitude = When this Digimon is deleted while it has digivolution cards, play this card again for free.
text-keyword-mind-link = Place this Tamer under one of the named Digimon that has no Tamer card under it yet.
text-keyword-partition = Just before this Digimon leaves the battle area (except by your own effects or in battle), you may play { $cards } from its digivolution cards for free: all of them or none.
text-keyword-collision = While this Digimon attacks, all of your opponent's Digimon have <Blocker>, and your opponent must block if possible.
text-keyword-blast-dna-digivolve = You may DNA digivolve { $cards } into this card for free: one from your battle area, the other from your hand.
text-keyword-scapegoat = You may save this Digimon from deletion by deleting another Digimon of yours. That doesn't work against your own effects.
text-keyword-vortex = As your turn ends, you may send this Digimon into an attack on an opposing Digimon, even if it only arrived this turn.
text-keyword-overclock = As your turn ends, you may delete another of your Digimon that is a token or { $cards }. In return, this Digimon attacks the player and needn't suspend for it.
text-keyword-iceclad = In this Digimon's battles, the number of digivolution cards counts instead of DP, except against Security Digimon.
text-keyword-decode = Just before this Digimon leaves the battle area (except in battle), you may play { $cards } from its digivolution cards for free.
text-keyword-fragment = You may save this Digimon from deletion by trashing { $count } of its digivolution cards.
text-keyword-execute = As your turn ends, you may send this Digimon into an attack, even on an unsuspended Digimon. Once that attack is over, the attacker is deleted.
text-keyword-progress = While this Digimon attacks, your opponent's effects don't affect it.
text-keyword-link =
    This Digimon can have { $count } more link { $count ->
        [one] card
       *[other] cards
    }.
text-keyword-training = In your main phase, you may suspend this Digimon to place the top card of your deck face down at the very bottom under it. This works in the breeding area too.
text-keyword-use-req = If you have { $cards } on the field, you may use this card without meeting its color requirements.
text-keyword-ascension = When this Digimon is deleted, you may put this card on top of your security stack.
text-keyword-engage = As your turn ends, you may send this Digimon into an attack.
text-keyword-guard = When an opponent's effect would make other Digimon of yours leave the battle area, you may delete this Digimon. If you do, they stay.
text-keyword-detach = You may keep this Digimon from leaving the battle area by trashing { $cards } from its link cards. That doesn't work against your own effects.
text-keyword-succession = This Digimon has all effects, except <Succession>, of its topmost digivolution card that is { $cards }.
