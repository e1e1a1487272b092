# Live examples of the CR's sections: scenarios, each with the rules that it is shown for.

- rules: [5-1, 5-2]
  title:
    en: Shuffle, draw five, redraw once, then lay out security.
    de: Mischen, fünf ziehen, einmal neu ziehen, dann den Sicherheitsstapel legen.
  phase: setup
  active: you
  you: {deck: [ST1-02, ST1-03, ST1-04, ST1-05, ST1-06, ST1-07, ST1-08, ST1-09, ST1-10, ST1-11, ST1-12, ST1-13, ST1-14], eggs: [ST1-01]}
  opponent: {deck: [ST2-02, ST2-03, ST2-04, ST2-05, ST2-06, ST2-07, ST2-08, ST2-09, ST2-10, ST2-11, ST2-12, ST2-13, ST2-14], eggs: [ST2-01]}
  moves: [mulligan, keep]
  expect: {you: {hand: 5, security: 5}, phase: breeding, cites: [5-2-1-5]}

- rules: [6-1]
  title:
    en: One turn, from the unsuspend phase until the marker crosses.
    de: Ein Zug, von der Aufrichtphase, bis der Marker die Seite wechselt.
  phase: unsuspend
  memory: 1
  you: {battle: [{cards: ST1-04, suspended: true}], hand: [ST1-05], eggs: [ST1-01]}
  moves: [hatch, play ST1-05]
  expect: {active: opponent, memory: -3}

- rules: [6-2]
  title:
    en: Your cards unsuspend. Your opponent's Gomamon stays suspended.
    de: Deine Karten werden aufgerichtet. Das gegnerische Gomamon bleibt quer.
  phase: unsuspend
  memory: 2
  you: {battle: [{cards: ST1-04, suspended: true}, {cards: ST1-12, suspended: true}]}
  opponent: {battle: [{cards: ST2-02, suspended: true}]}
  moves: []
  expect: {you: {battle: [{suspended: false}, {suspended: false}]}, opponent: {battle: [{cards: ST2-02, suspended: true}]}}

- rules: [6-3]
  title:
    en: The first player draws nothing in turn 1. In turn 2, the opponent draws.
    de: Der Startspieler zieht in Zug 1 nicht. In Zug 2 zieht der Gegner.
  turn: 1
  phase: draw
  moves: [pass]
  expect: {you: {hand: 0}, opponent: {hand: 1}, cites: [6-3-1-1]}

- rules: [6-4, 4-17]
  title:
    en: Dracomon moves out of the breeding area, and may attack at once.
    de: Dracomon verlässt den Aufzuchtbereich und darf sofort angreifen.
  phase: breeding
  memory: 2
  you: {breeding: ST1-04/ST1-01}
  moves: [move, attack ST1-04 -> player]
  expect: {opponent: {security: 4}}

- rules: [4-18]
  title:
    en: The top Digi-Egg hatches into the empty breeding area.
    de: Das oberste Digi-Egg schlüpft im leeren Aufzuchtbereich.
  phase: breeding
  memory: 2
  you: {eggs: [ST1-01, ST1-01]}
  moves: [hatch]
  expect: {you: {breeding: ST1-01, eggs: 1}}

- rules: [6-5]
  title:
    en: Digivolve, play, attack and pass, in any order that you like.
    de: 'Digitieren, ausspielen, angreifen und passen: Die Reihenfolge bestimmst du.'
  memory: 5
  you: {battle: [ST1-04], hand: [ST1-05, ST1-12]}
  moves: [digivolve ST1-04 into ST1-05, play ST1-12, attack ST1-05 -> player, pass]
  expect: {memory: -3, opponent: {security: 4}}

- rules: [6-6, 4-1, 4-2]
  title:
    en: You pay past 0. The card still arrives, and then the turn ends.
    de: Du bezahlst über die 0 hinaus. Die Karte kommt noch aufs Feld, dann endet der Zug.
  memory: 2
  you: {hand: [ST1-08]}
  moves: [play ST1-08]
  expect: {memory: -4, active: opponent, you: {battle: [ST1-08]}}

- rules: [6-6-4, 15-16-12]
  title:
    en: The turn is ending, but Alphamon brings the marker back to 0. You carry on.
    de: Der Zug geht zu Ende, aber Alphamon holt den Marker auf 0 zurück. Du spielst weiter.
  memory: 2
  you: {hand: [ST5-03], battle: [BT9-111/BT8-017]}
  moves: [play ST5-03, yes BT9-111]
  expect: {memory: 0, active: you}

- rules: [7-1]
  title:
    en: You pay for Birdramon and play it. It can't attack in this turn.
    de: Du bezahlst Birdramon und spielst es aus. In diesem Zug kann es nicht angreifen.
  memory: 5
  you: {hand: [ST1-05]}
  moves: [play ST1-05, attack ST1-05 -> player]
  expect: {memory: 1, refused: 7-1-2-1}

- rules: [7-2]
  title:
    en: Two cards go under Shoutmon X5, and each takes 2 off its cost.
    de: Zwei Karten kommen unter Shoutmon X5, und jede senkt die Kosten um 2.
  memory: 6
  you: {hand: [BT10-013, BT5-035], battle: [BT6-008]}
  moves: ["play BT10-013 with BT6-008, BT5-035"]
  expect: {memory: 0, you: {battle: [BT10-013/BT6-008/BT5-035]}}

- rules: [7-3]
  title:
    en: Two cards from the trash go under Zanbamon, which then costs 4 less.
    de: Zwei Karten aus dem Trash kommen unter Zanbamon. Es kostet dann 4 weniger.
  memory: 8
  you: {hand: [BT26-017], trash: [EX12-043, EX12-039]}
  moves: ["play BT26-017 with EX12-043, EX12-039"]
  expect: {memory: 0, you: {trash: 0}}

- rules: [8-1]
  title:
    en: Pay, put the card on top, and draw. Agumon's inherited effect now works.
    de: Bezahlen, die Karte obenauf legen, ziehen. Agumons vererbter Effekt wirkt jetzt.
  memory: 3
  you: {hand: [ST1-05], battle: [ST1-03]}
  moves: [digivolve ST1-03 into ST1-05]
  expect: {memory: 1, you: {hand: 1, battle: [{dp: 6000}]}}

- rules: [8-2]
  title:
    en: Two Digimon become a new one. It is unsuspended, and may attack.
    de: Zwei Digimon werden zu einem neuen. Es ist aufrecht und darf angreifen.
  memory: 1
  you: {hand: [ST9-05], battle: [{cards: ST2-07, suspended: true}, {cards: ST4-06, new: true}]}
  moves: [dna ST2-07 + ST4-06 into ST9-05, attack ST9-05 -> player]
  expect: {you: {battle: [ST9-05/ST2-07/ST4-06]}, opponent: {security: 4}}

- rules: [8-3]
  title:
    en: Yoshino returns to your hand, and Burst Mode lasts until the turn ends.
    de: Yoshino geht auf deine Hand zurück, und der Burst Mode hält bis zum Zugende.
  memory: 2
  you: {hand: [BT13-060], battle: [ST4-12, BT13-100]}
  opponent: {battle: [ST1-05]}
  moves: [burst ST4-12 into BT13-060 with BT13-100, pass]
  expect: {you: {battle: [ST4-12], trash: [BT13-060]}}

- rules: [8-4]
  title:
    en: Navimon and its link card Tweetmon fuse into DoGatchmon.
    de: Navimon und seine Link-Karte Tweetmon verschmelzen zu DoGatchmon.
  memory: 1
  you: {hand: [BT21-018], battle: [{cards: BT21-047, links: [P-190]}]}
  moves: [fuse BT21-047 into BT21-018 with P-190]
  expect: {you: {battle: [BT21-018/P-190/BT21-047]}}

- rules: [9-1, 4-22]
  title:
    en: Your red Digi-Egg gives the color. The Option acts, and goes to the trash.
    de: Dein rotes Digi-Egg liefert die Farbe. Die Optionskarte wirkt und kommt in den Trash.
  memory: 8
  you: {hand: [ST1-16], breeding: ST1-01}
  opponent: {battle: [ST2-10]}
  moves: [use ST1-16]
  expect: {you: {trash: [ST1-16]}, opponent: {battle: []}, cites: [9-1-5]}

- rules: [10-1, 4-9, 15-16-6]
  title:
    en: Tweetmon is linked to Navimon, which gets its DP and its link effect.
    de: Tweetmon wird mit Navimon verlinkt und gibt ihm seine Link-DP und seinen Link-Effekt.
  memory: 2
  you: {hand: [P-190], battle: [BT21-047]}
  moves: [link P-190 to BT21-047]
  expect: {you: {hand: 1, battle: [{dp: 3000}]}}

- rules: [11-1, 11-2]
  title:
    en: An attack on a suspended Digimon, through all of its timings.
    de: Ein Angriff auf ein quer liegendes Digimon, durch alle Zeitpunkte.
  memory: 2
  you: {battle: [ST1-05]}
  opponent: {battle: [{cards: ST2-04, suspended: true}]}
  moves: [attack ST1-05 -> ST2-04]
  expect: {opponent: {battle: []}}

- rules: [11-3, 15-16-14, 15-14-2, 16-26]
  title:
    en: You are attacked, and Birdramon digivolves from your hand before the block timing.
    de: Du wirst angegriffen, und Birdramon digitiert noch vor dem Block-Zeitpunkt in eine Handkarte.
  active: opponent
  memory: -2
  you: {hand: [BT14-014], battle: [ST1-05]}
  opponent: {battle: [ST2-04]}
  moves: [attack ST2-04 -> player, counter BT14-014]
  expect: {you: {security: 5}, opponent: {battle: []}, memory: -2}

- rules: [11-4, 12-1, 16-5]
  title:
    en: Coredramon blocks, so the attack hits it and not your security.
    de: Coredramon blockt. Der Angriff trifft es und nicht deinen Sicherheitsstapel.
  active: opponent
  memory: -2
  you: {battle: [ST1-06]}
  opponent: {battle: [ST2-04]}
  moves: [attack ST2-04 -> player, block ST1-06]
  expect: {you: {security: 5}, opponent: {battle: []}}

- rules: [11-5, 1-2]
  title:
    en: The first attack takes the last security card. Only the second one wins.
    de: Der erste Angriff nimmt die letzte Sicherheitskarte. Erst der zweite gewinnt.
  memory: 2
  you: {battle: [ST1-05, ST1-02]}
  opponent: {security: 1}
  moves: [attack ST1-05 -> player, attack ST1-02 -> player]
  expect: {winner: you, cites: [11-5-1-2-1]}

- rules: [11-6]
  title:
    en: The marker crosses during the attack, yet the attack runs to its end.
    de: Der Marker wechselt mitten im Angriff die Seite. Der Angriff läuft trotzdem zu Ende.
  memory: 1
  you: {battle: [ST1-06]}
  moves: [attack ST1-06 -> player]
  expect: {active: opponent, opponent: {security: 4}}

- rules: [13-1, 4-5]
  title:
    en: The checked card is a stronger Digimon. It deletes the attacker, and is trashed.
    de: Die geprüfte Karte ist ein stärkeres Digimon. Es löscht den Angreifer und kommt in den Trash.
  memory: 2
  you: {battle: [ST1-04]}
  opponent: {security: [ST2-10, ST2-02, ST2-02]}
  moves: [attack ST1-04 -> player]
  expect: {you: {battle: []}, opponent: {trash: [ST2-10]}}

- rules: [14, 4-15]
  title:
    en: With equal DP, both Digimon lose, and both are deleted.
    de: Bei gleichen DP verlieren beide Digimon, und beide werden gelöscht.
  memory: 2
  you: {battle: [ST1-04/ST1-01]}
  opponent: {battle: [{cards: ST2-04, suspended: true}]}
  moves: [attack ST1-04 -> ST2-04]
  expect: {you: {battle: []}, opponent: {battle: []}}

- rules: [15-1]
  title:
    en: 'An effect runs in the order of its text: first draw, then trash.'
    de: 'Ein Effekt läuft in der Reihenfolge seines Textes: erst ziehen, dann in den Trash legen.'
  memory: 2
  you: {battle: [ST6-07/ST6-03], hand: [ST6-05], deck: [ST6-09, ST6-02]}
  moves: [attack ST6-07 -> player, choose ST6-09]
  expect: {you: {hand: [ST6-05], trash: [ST6-09]}, cites: [16-8]}

- rules: [15-1-3]
  title:
    en: Solarmon's ban beats Gomamon's discount.
    de: Solarmons Verbot schlägt Gomamons Rabatt.
  memory: 5
  you: {hand: [BT2-023]}
  opponent: {battle: [ST12-03, ST1-02]}
  moves: [play BT2-023]
  expect: {memory: 1}

- rules: [15-2]
  title:
    en: Nezhamon shuts out Digimon effects. Gaia Force is an Option's effect, and still deletes it.
    de: Nezhamon wehrt Digimon-Effekte ab. Gaia Force ist der Effekt einer Optionskarte und löscht es trotzdem.
  active: opponent
  memory: -9
  you: {battle: [EX12-019]}
  opponent: {battle: [ST1-02, ST3-11, ST1-12], hand: [ST1-16]}
  moves: [attack ST1-02 -> player, block EX12-019, attack ST3-11 -> player, use ST1-16]
  expect: {you: {battle: []}, cites: [15-15-5-1]}

- rules: [15-3, 4-8]
  title:
    en: Gabumon lies under Ikkakumon, which uses its inherited effect.
    de: Gabumon liegt unter Ikkakumon, und das nutzt seinen vererbten Effekt.
  memory: 2
  you: {battle: [ST2-05/ST2-03]}
  opponent: {battle: [ST1-05/ST1-03]}
  moves: [attack ST2-05 -> player]
  expect: {opponent: {battle: [ST1-05]}}

- rules: [15-4]
  title:
    en: Two effects trigger together. The first sets off a third, which goes ahead of the second.
    de: Zwei Effekte werden zugleich ausgelöst. Der erste löst einen dritten aus, und der kommt vor dem zweiten dran.
  memory: 2
  you: {battle: [ST3-11/ST3-05/ST3-04]}
  opponent: {battle: [ST2-04]}
  moves: [attack ST3-11 -> player, first ST3-11]
  expect: {memory: 4, cites: [15-4-5-2]}

- rules: [15-5]
  title:
    en: Two of your Digimon are deleted at once, and Matt's effect triggers only once.
    de: Zwei deiner Digimon werden zugleich gelöscht, und Matts Effekt wird nur einmal ausgelöst.
  memory: 2
  you: {battle: [ST6-14, ST6-02, ST6-03, ST6-09]}
  opponent: {security: [ST1-15, ST1-02]}
  moves: [attack ST6-09 -> player, "choose ST6-02, ST6-03", yes ST6-14]
  expect: {memory: 3, you: {trash: 2}, cites: [15-8-3-1]}

- rules: [15-6]
  title:
    en: The effect triggers in any case. With five security cards, its "if" fails.
    de: Der Effekt wird in jedem Fall ausgelöst. Bei fünf Sicherheitskarten ist sein „wenn“ nicht erfüllt.
  memory: 4
  you: {hand: [ST3-09], battle: [ST3-06]}
  moves: [digivolve ST3-06 into ST3-09]
  expect: {you: {security: 5}}

- rules: [15-7, 15-16-13]
  title:
    en: Only by trashing a card does ToyAgumon give you a new one and 1 memory.
    de: Nur wenn du eine Karte in den Trash legst, gibt ToyAgumon dir eine neue und 1 Speicher.
  phase: breeding
  memory: 1
  you: {battle: [EX12-008], hand: [BT11-035]}
  moves: [yes EX12-008]
  expect: {memory: 2, you: {trash: [BT11-035]}, cites: [15-16-13-1]}

- rules: [15-8]
  title:
    en: 'Four kinds of effect: Tai''s is persistent, Takinmon''s immediate, Hakubamon''s is activated, and Coredramon''s triggers.'
    de: 'Vier Arten von Effekt: Tais ist dauerhaft, Takinmons greift sofort ein, Hakubamons aktivierst du, und Coredramons wird ausgelöst.'
  memory: 6
  you: {battle: [ST1-12, EX12-039, ST1-06], hand: [EX12-043, EX12-039]}
  moves: [digivolve EX12-039 into EX12-043, activate EX12-043, attack ST1-06 -> player]
  expect: {memory: 2, cites: [15-8-5, 15-8-4, 15-16-5]}

- rules: [15-9]
  title:
    en: Dracmon's effect is optional, and you decline. Coredramon's is mandatory.
    de: Dracmons Effekt ist freiwillig, und du verzichtest. Coredramons Effekt ist Pflicht.
  memory: 6
  you: {hand: [ST6-04], trash: [ST6-15], battle: [ST1-06]}
  moves: [play ST6-04, no ST6-04, attack ST1-06 -> player]
  expect: {memory: 1, you: {hand: 0}}

- rules: [15-10]
  title:
    en: '"Up to 2" lets you choose. Only Digimon with 4000 DP or less can be chosen.'
    de: Bei „bis zu 2“ wählst du selbst. Wählbar sind nur Digimon mit höchstens 4000 DP.
  memory: 6
  you: {hand: [ST1-15], battle: [ST1-02]}
  opponent: {battle: [ST2-02, ST2-04, ST2-05]}
  moves: [use ST1-15, "choose ST2-02, ST2-04"]
  expect: {opponent: {battle: [ST2-05]}, cites: [4-15-1]}

- rules: [15-11]
  title:
    en: Shadow Wing's [Security] effect is for all your Digimon, even one that moves out later.
    de: Der [Security]-Effekt von Shadow Wing gilt für alle deine Digimon, auch für eines, das erst später dazukommt.
  active: opponent
  memory: -2
  you: {security: [ST1-13, ST1-02], breeding: ST1-05/ST1-01}
  opponent: {battle: [ST2-04]}
  moves: [attack ST2-04 -> player, pass, move, attack ST1-05 -> player]
  expect: {opponent: {security: 3}}

- rules: [15-12]
  title:
    en: Silphymon changes Grizzlymon's DP, and counts as yellow for a yellow Option.
    de: Silphymon ändert Grizzlymons DP und zählt für eine gelbe Optionskarte als gelb.
  memory: 6
  you: {hand: [BT3-014, ST3-14], battle: [ST1-05]}
  opponent: {battle: [ST2-07]}
  moves: [digivolve ST1-05 into BT3-014, use ST3-14]
  expect: {opponent: {battle: []}, cites: [17-1-3-1-1]}

- rules: [15-13]
  title:
    en: MetalGreymon gains <Blocker>, and keeps it when it digivolves again.
    de: MetalGreymon bekommt <Blocker> und behält es, wenn es weiter digitiert.
  memory: 4
  you: {hand: [ST5-09, ST5-13], battle: [ST5-07]}
  opponent: {battle: [ST2-05]}
  moves: [digivolve ST5-07 into ST5-09, digivolve ST5-09 into ST5-13, attack ST2-05 -> player, block ST5-13]
  expect: {opponent: {battle: []}, cites: [16-5]}

- rules: [15-14]
  title:
    en: '[Once Per Turn]: MetalGarurumon unsuspends after its first attack, but not after its second.'
    de: '[Once Per Turn]: MetalGarurumon richtet sich beim ersten Angriff auf, beim zweiten nicht mehr.'
  memory: 2
  you: {battle: [ST2-11]}
  moves: [attack ST2-11 -> player, attack ST2-11 -> player]
  expect: {you: {battle: [{cards: ST2-11, suspended: true}]}, opponent: {security: 3}}

- rules: [15-14-3]
  title:
    en: Nidhoggmon's effect works from the trash.
    de: Nidhoggmons Effekt wirkt aus dem Trash.
  memory: 8
  you: {trash: [EX7-060]}
  moves: [activate EX7-060]
  expect: {memory: 1, you: {battle: [EX7-060]}}

- rules: [15-14-4]
  title:
    en: Lucemon's effect works in the breeding area, where others are silent.
    de: Lucemons Effekt wirkt im Aufzuchtbereich, wo andere Effekte schweigen.
  memory: 6
  you: {hand: [EX10-013], breeding: BT1-006}
  moves: [digivolve BT1-006 into EX10-013, yes EX10-013]
  expect: {you: {battle: [EX10-013/BT1-006]}}

- rules: [15-14-5, 16-45]
  title:
    en: Face up in security, Metal Empire gives ToyAgumon <Guard>. It gives itself up, and Phoenixmon stays.
    de: Offen im Sicherheitsstapel gibt Metal Empire ToyAgumon <Guard>. Es opfert sich, und Phoenixmon bleibt.
  active: opponent
  memory: -9
  you: {security: [ST1-02, EX12-072!], battle: [EX12-008, ST1-10]}
  opponent: {battle: [ST2-02], hand: [ST2-16]}
  moves: [use ST2-16, choose ST1-10, yes EX12-072]
  expect: {you: {battle: [ST1-10]}, cites: [16-45]}

- rules: [15-15]
  title:
    en: Lillymon reveals five cards. You take one, and order the rest under the deck.
    de: Lillymon deckt fünf Karten auf. Du nimmst eine und legst den Rest geordnet unter das Deck.
  memory: 4
  you: {hand: [ST4-10], battle: [ST4-07], deck: [ST4-02, ST4-03, ST4-12, ST4-15, ST4-05, ST4-14, ST4-09]}
  moves: [digivolve ST4-07 into ST4-10]
  expect: {you: {hand: [ST4-02, ST4-12], deck: 5}}

- rules: [15-16, 15-16-2, 15-16-4]
  title:
    en: 'Golemon''s effect has two timings: [On Play] and [On Deletion].'
    de: 'Golemons Effekt hat zwei Zeitpunkte: [On Play] und [On Deletion].'
  memory: 7
  you: {hand: [EX8-049, ST6-15], battle: [ST6-14]}
  opponent: {battle: [ST2-10/ST2-09/ST2-05/ST2-02]}
  moves: [play EX8-049, use ST6-15, yes ST6-15]
  expect: {opponent: {battle: [ST2-05/ST2-02]}}

- rules: [15-16-3]
  title:
    en: '[When Digivolving] triggers after the digivolution''s draw.'
    de: '[When Digivolving] wird nach dem Ziehen für die Digitation ausgelöst.'
  memory: 4
  you: {hand: [ST1-08], battle: [ST1-05]}
  moves: [digivolve ST1-05 into ST1-08]
  expect: {you: {battle: [{dp: 10000}]}}

- rules: [15-16-5, 18-1]
  title:
    en: MetalGreymon lends you 3 memory when it attacks, and takes it back as the turn ends.
    de: MetalGreymon leiht dir beim Angriff 3 Speicher und holt sie sich am Zugende zurück.
  memory: 1
  you: {battle: [BT1-021]}
  moves: [attack BT1-021 -> player, pass]
  expect: {memory: -6}

- rules: [15-16-10]
  title:
    en: A checked Gaia Force activates at once, for free and with no red card on the field.
    de: Ein geprüftes Gaia Force wirkt sofort, kostenlos und ohne rote Karte auf dem Feld.
  active: opponent
  memory: -2
  you: {security: [ST1-16, ST1-02]}
  opponent: {battle: [ST2-10]}
  moves: [attack ST2-10 -> player]
  expect: {memory: -2, opponent: {battle: []}}

- rules: [15-16-11]
  title:
    en: Tai sets your memory to 3, before anything unsuspends.
    de: Tai setzt deinen Speicher auf 3, noch bevor etwas aufgerichtet wird.
  phase: unsuspend
  memory: 1
  you: {battle: [BT2-089, {cards: ST5-02, suspended: true}]}
  moves: []
  expect: {memory: 3}

- rules: [17-1]
  title:
    en: Bearmon drops to 0 DP. Once the effect is over, a rule check deletes it.
    de: Bearmon fällt auf 0 DP. Sobald der Effekt vorbei ist, löscht es eine Regelprüfung.
  memory: 2
  you: {battle: [ST3-11]}
  opponent: {battle: [ST2-04]}
  moves: [attack ST3-11 -> player]
  expect: {opponent: {battle: []}}

- rules: [4-19]
  title:
    en: An ACE card leaves the field, and its owner loses memory at once.
    de: Eine ACE-Karte verlässt das Feld, und ihr Besitzer verliert sofort Speicher.
  memory: 7
  you: {hand: [ST2-16], battle: [ST2-02]}
  opponent: {battle: [BT14-014]}
  moves: [use ST2-16]
  expect: {memory: 3}

- rules: [4-6, 4-20]
  title:
    en: A DUAL card is used as an Option, and then Cyclonemon digivolves into it for free.
    de: Eine DUAL-Karte wird als Optionskarte eingesetzt. Danach digitiert Cyclonemon kostenlos in sie.
  memory: 4
  you: {hand: [BT26-056], battle: [BT24-011]}
  opponent: {battle: [ST2-05/ST2-02]}
  moves: [use BT26-056, yes BT26-056]
  expect: {memory: 1, you: {battle: [BT26-056/BT24-011]}, cites: [4-20]}

- rules: [4-21]
  title:
    en: Shoemon leaves a token behind.
    de: Shoemon hinterlässt einen Token.
  memory: 2
  you: {battle: [EX11-019]}
  opponent: {battle: [{cards: ST2-04, suspended: true}]}
  moves: [attack EX11-019 -> ST2-04, yes EX11-019]
  expect: {you: {battle: [TOKEN-Familiar]}}
