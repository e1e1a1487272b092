### The guided game with one's own deck.

page-guided = Your first game with your deck
guide-about = You play a whole game against the computer. The tutor suggests each move, and explains rules and keywords as they come up.
guide-own = Play with “{ $name }”
guide-starters = Which starter deck do you have?
guide-other = Got another deck?
    .link = Enter it here.
    .then = If it is legal, you can then play it on this page.
guide-got-it = Got it, next
guide-watch = Watch the table.
guide-won = You win! That was a whole game.
guide-over = Not this time, but that was a whole game!
guide-course = On to the lessons
guide-keyword =
    { $card ->
        [none] New: <{ $keyword }>.
       *[other] New: { $card } has <{ $keyword }>.
    }
    .theirs = New: your opponent's { $card } has <{ $keyword }>. On your cards, that means:
    .named = New: { $card } mentions <{ $keyword }>.
guide-mechanic = New: { $title }.
guide-topic =
    .redraw = You sit at the bottom, with 5 cards. Once, you may swap them all for 5 new ones. A level 3 Digimon is good to have.
    .hatch = If your breeding area is empty, you may hatch an egg. Nobody can attack your Digimon there.
    .move = A Digimon with DP may move from the breeding area to the battle area. There it can attack at once.
    .memory = Cards cost memory: the marker in the middle moves toward your opponent. You may spend more than you have.
    .digivolve = To digivolve, slide a card from your hand onto a Digimon that fits: usually the same color, one level lower. You draw a card for it.
    .play = To play a Digimon or a Tamer, slide it to the battle area. A Digimon can't attack until your next turn.
    .use = An Option card needs a Digimon or Tamer of its color on your field.
    .attack = To attack, slide your Digimon onto your opponent's security cards. Clear them all away, then hit once more: that wins the game.
    .attack-digimon = You may attack an opponent's Digimon if it lies sideways: slide your Digimon onto it. An attacker turns sideways too.
    .pass = Passing ends your turn. Your opponent then gets exactly 3 memory.
    .block = Your Digimon with <Blocker> may turn sideways and draw the attack onto itself. You don't have to block.
    .turn-end = When the marker lands on the other side, it is the other player's turn. The number on it is their memory.
    .security = The attacker turns sideways, and the top security card is turned up. If it is a Digimon, it battles. Then it is used up.
    .battle = In a battle the higher DP wins, and the loser goes to the trash. In a tie, both lose.
    .effect = Many cards have an effect. The words in [brackets] say when it works. Tap a card to read it.
    .last-hit = Your opponent has no security card left. If an attack on them gets through now, you win!
