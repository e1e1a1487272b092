## Nouns. $head names the noun that articles and adjectives agree with.

text-noun =
    { $head ->
        [digimon] Digimon
        [tamer] { $number ->
            [many] { $case ->
                [dat] Tamern
               *[nom] Tamer
            }
           *[one] { $case ->
                [gen] Tamers
               *[nom] Tamer
            }
        }
        [option] { $number ->
            [many] Optionen
           *[one] Option
        }
        [egg] { $number ->
            [many] Digi-Eggs
           *[one] Digi-Egg
        }
        [token] Token
        [digimon-card] Digimon-{ text-cards }
        [tamer-card] Tamer-{ text-cards }
        [option-card] { $number ->
            [many] Optionskarten
           *[one] Optionskarte
        }
        [egg-card] Digi-Egg-{ text-cards }
        [source] { $number ->
            [many] Digitationskarten
           *[one] Digitationskarte
        }
        [link] Link-{ text-cards }
        [color] { $number ->
            [many] Farben
           *[one] Farbe
        }
       *[card] { text-cards }
    }
text-cards =
    { $number ->
        [many] Karten
       *[one] Karte
    }
text-ending-definite =
    { $case ->
        [dat] { $head ->
            [tamer] em
            [card] er
            [option] er
           *[digimon] em
        }
        [acc] { $head ->
            [tamer] en
            [card] e
            [option] e
           *[digimon] es
        }
       *[nom] { $head ->
            [tamer] er
            [card] e
            [option] e
           *[digimon] es
        }
    }
text-ending-indefinite =
    { $case ->
        [dat] { $head ->
            [tamer] em
            [card] er
            [option] er
           *[digimon] em
        }
        [acc] { $head ->
            [tamer] en
            [card] e
            [option] e
           *[digimon] { "" }
        }
       *[nom] { $head ->
            [tamer] { "" }
            [card] e
            [option] e
           *[digimon] { "" }
        }
    }
text-ending-weak =
    { $case ->
        [dat] en
        [gen] en
        [acc] { $head ->
            [tamer] en
            [card] e
            [option] e
           *[digimon] e
        }
       *[nom] e
    }
text-ending-strong =
    { $case ->
        [dat] en
       *[nom] { text-ending-definite }
    }
text-ending-plural =
    { $case ->
        [dat] en
        [gen] er
       *[nom] e
    }
text-ending =
    { $number ->
        [many] { $declension ->
            [weak] en
           *[strong] { text-ending-plural }
        }
       *[one] { $declension ->
            [weak] { text-ending-weak }
           *[strong] { text-ending-strong }
        }
    }
text-color =
    { $color ->
        [red] rot
        [blue] blau
        [yellow] gelb
        [green] grün
        [black] schwarz
        [purple] violett
       *[white] weiß
    }
text-color-name =
    { $color ->
        [red] Rot
        [blue] Blau
        [yellow] Gelb
        [green] Grün
        [black] Schwarz
        [purple] Violett
       *[white] Weiß
    }
text-adjective =
    { $word ->
        [red] rot
        [blue] blau
        [yellow] gelb
        [green] grün
        [black] schwarz
        [purple] violett
        [white] weiß
        [suspended] quer liegend
        [unsuspended] aufrecht
        [face-down] verdeckt
        [face-up] offen
        [such] solch
       *[other] ander
    }{ text-ending }
text-state =
    { $suspended ->
        [yes] quer
       *[no] aufrecht
    }
text-description = { $adjectives } { $noun } { $details }

## How many, and whose. The side "own" is the opponent, where the sentence has named them already.

text-possessive =
    { $side ->
        [own] sein
       *[you] dein
    }
text-whose =
    { $side ->
        [opponent] der gegnerischen
       *[you] { text-possessive }er
    }
text-quantity-all =
    { $side ->
        [any] all{ text-ending-plural } { AS($noun, number: "many", declension: "weak") }
        [opponent] all{ text-ending-plural } gegnerischen { AS($noun, number: "many", declension: "weak") }
       *[you] all{ text-ending-plural } { text-possessive }{ text-ending-plural } { AS($noun, number: "many", declension: "weak") }
    }
text-quantity-count =
    { $side ->
        [you] { $count } { text-whose } { AS($noun, number: "many", declension: "weak", case: "gen") }
        [own] { $count } { text-whose } { AS($noun, number: "many", declension: "weak", case: "gen") }
        [opponent] { $size ->
            [many] { $count } gegnerisch{ text-ending-plural } { AS($noun, number: "many", declension: "strong") }
           *[one] { $head ->
                [mixed] { $count } { text-whose } { AS($noun, number: "many", declension: "weak", case: "gen") }
               *[digimon] { $count } gegnerisch{ text-ending-strong } { AS($noun, number: "one", declension: "strong") }
            }
        }
       *[any] { $size ->
            [many] { $count } { AS($noun, number: "many", declension: "strong") }
           *[one] { $count } { AS($noun, number: "one", declension: "strong") }
        }
    }
text-quantity-some =
    { $side ->
        [you] ein{ text-ending-definite } { text-whose } { AS($noun, number: "many", declension: "weak", case: "gen") }
        [own] ein{ text-ending-definite } { text-whose } { AS($noun, number: "many", declension: "weak", case: "gen") }
        [opponent] { $head ->
            [mixed] ein{ text-ending-definite } { text-whose } { AS($noun, number: "many", declension: "weak", case: "gen") }
           *[digimon] ein{ text-ending-indefinite } gegnerisch{ text-ending-strong } { AS($noun, number: "one", declension: "strong") }
        }
       *[any] ein{ text-ending-indefinite } { AS($noun, number: "one", declension: "strong") }
    }
text-quantity-each =
    { $side ->
        [any] jed{ text-ending-definite } { AS($noun, number: "one", declension: "weak") }
        [opponent] { $head ->
            [mixed] jed{ text-ending-definite } { text-whose } { AS($noun, number: "many", declension: "weak", case: "gen") }
           *[digimon] jed{ text-ending-definite } gegnerisch{ text-ending-weak } { AS($noun, number: "one", declension: "weak") }
        }
       *[you] jed{ text-ending-definite } { text-whose } { AS($noun, number: "many", declension: "weak", case: "gen") }
    }
text-quantity-none =
    { $side ->
        [any] kein{ text-ending-indefinite } { AS($noun, number: "one", declension: "strong") }
        [opponent] kein{ text-ending-indefinite } gegnerisch{ text-ending-strong } { AS($noun, number: "one", declension: "strong") }
       *[you] kein{ text-ending-definite } { text-whose } { AS($noun, number: "many", declension: "weak", case: "gen") }
    }
text-quantity-plural =
    { $side ->
        [any] all{ text-ending-plural } { AS($noun, number: "many", declension: "weak") }
        [opponent] gegnerisch{ text-ending-plural } { AS($noun, number: "many", declension: "strong") }
       *[you] { text-possessive }{ text-ending-plural } { AS($noun, number: "many", declension: "weak") }
    }
text-colors-among = { $colors } bei { AS($things, case: "dat") }
text-slash = { $start }/{ $last }
text-ampersand = { $start } & { $last }
text-plus = { $start } + { $last }
text-as-well-as = { $start } sowie { $last }
text-icon = <{ $name } ({ AS($cards, case: "nom") })>
text-icon-trait = Merkmal { $traits }
text-icon-color = { text-color-name }
text-cost-bound = { text-bound }
text-up-to = bis zu { $count }
text-at-most-so-many = (höchstens { $base }, plus { $each } { $per })
text-all-but = all{ text-ending-plural } bis auf { AS($count, case: "acc") }
text-in-all = insgesamt { $cards } (zur Wahl stehen { AS($sources, case: "nom") })
text-in-all-from = insgesamt { $cards } { $places }
# A language picks one: an article for each kind, or one for both.
text-of-two-kinds =
    { "apart" ->
        [together] { $together }
       *[apart] { $apart }
    }
text-named = { $noun } namens { $names }
text-held-as =
    { $cards } als { $head ->
        [link] Link-Karte
       *[source] Digitationskarte
    }{ $size ->
        [one] { "" }
       *[many] n
    }
text-any-number = beliebig viel{ text-ending-plural }
text-total =
    { $measure ->
        [dp] (zusammen höchstens { $most } DP)
        [level] (zusammen höchstens { $most } Level)
       *[cost] (Ausspielkosten zusammen höchstens { $most })
    }
text-opponent-chooses = (dein Gegner wählt)
    .opponent = (du wählst)
text-per =
    { $every ->
        [one] für { AS($things, case: "acc") }
       *[other] für je { AS($things, case: "acc") }
    }
text-per-level = für jedes Level { $owner }
text-number-changes =
    ({ $sign ->
        [minus] minus
       *[plus] plus
    } { $by } { $per })
text-limit-changes =
    (diese Grenze { $sign ->
        [minus] sinkt
       *[plus] steigt
    } { $per } um { $by })
text-x-is =
    (X steht für { $measure ->
        [dp] die DP
        [level] das Level
       *[cost] die Ausspielkosten
    } { AS($thing, case: "gen") })
text-bound =
    { $shape ->
        [at-most] höchstens { $high }
        [at-least] mindestens { $low }
        [between] { $low } bis { $high }
       *[exactly] genau { $high }
    }
text-level-bound =
    { $shape ->
        [at-most] { $high } oder niedriger
        [at-least] { $low } oder höher
        [between] { $low } bis { $high }
       *[exactly] { $high }
    }

## Pointing at something

text-this =
    { $size ->
        [many] dies{ text-ending-plural } { AS($noun, number: "many") }
       *[one] { $case ->
            [gen] { text-of-this }
           *[nom] dies{ text-ending-definite } { AS($noun, number: "one") }
        }
    }
text-the =
    { $case ->
        [gen] { $head ->
            [card] der
            [option] der
           *[digimon] des
        }
        [dat] { $head ->
            [card] der
            [option] der
           *[digimon] dem
        }
        [acc] { $head ->
            [tamer] den
            [card] die
            [option] die
           *[digimon] das
        }
       *[nom] { $head ->
            [tamer] der
            [card] die
            [option] die
           *[digimon] das
        }
    }
text-which =
    { $word ->
        [chosen] gewählt
        [played] ausgespielt
        [digivolved] digitiert
        [attacking] angreifend
        [attacked] angegriffen
        [revealed] aufgedeckt
        [seen] angesehen
       *[that] betroffen
    }
text-that =
    { $size ->
        [many] { $case ->
            [dat] den
            [gen] der
           *[nom] die
        } { text-which }en { AS($noun, number: "many") }
       *[one] { text-the } { text-which }{ text-ending-weak } { AS($noun, number: "one") }
    }
text-of-those =
    { $kind ->
        [each] jed{ text-ending-definite }
        [some] ein{ text-ending-definite }
        [none] kein{ text-ending-definite }
       *[count] { $count }
    } { $done ->
        [nothing] dieser
       *[other] der so { text-done }en
    } { AS($noun, number: "many", case: "gen") }
text-card-being-played = die ausgespielte Karte
text-such-a-card = 1 solche Karte
text-one-of-them = { $thing } (bei mehreren nur 1 davon)
text-pronoun =
    { $head ->
        [tamer] { $case ->
            [acc] ihn
           *[nom] er
        }
        [card] sie
       *[digimon] es
    }
text-of-this =
    { $head ->
        [tamer] dieses Tamers
        [card] dieser Karte
       *[digimon] dieses Digimon
    }
text-of-other = von { AS($owner, case: "dat") }
text-of-definite = { AS($owner, case: "gen") }
text-foe =
    { $case ->
        [dat] dem gegnerischen Digimon
        [gen] des gegnerischen Digimon
       *[nom] das gegnerische Digimon
    }
    .opponent =
        { $case ->
            [dat] deinem beteiligten Digimon
            [gen] deines beteiligten Digimon
           *[nom] dein beteiligtes Digimon
        }
text-attacker =
    { $case ->
        [dat] dem angreifenden Digimon
        [gen] des angreifenden Digimon
       *[nom] das angreifende Digimon
    }
text-player =
    { $side ->
        [you] { $case ->
            [dat] dir
            [acc] dich
           *[nom] du
        }
        [opponent] { $case ->
            [dat] deinem Gegner
            [acc] deinen Gegner
           *[nom] dein Gegner
        }
       *[any] { $case ->
            [dat] den Spielern
           *[nom] die Spieler
        }
    }
text-the-player = den Spieler
text-security-digimon =
    { $side ->
        [you] deine Sicherheits-Digimon
        [opponent] die gegnerischen Sicherheits-Digimon
       *[any] alle Sicherheits-Digimon
    }
text-specified =
    { $size ->
        [many] { $case ->
            [dat] den beiden genannten Karten
           *[nom] die beiden genannten Karten
        }
       *[one] { $case ->
            [dat] einer genannten Karte
           *[nom] eine genannte Karte
        }
    }

## Places

text-pile-prefix =
    { $side ->
        [opponent] { $relation ->
            [from] aus dem
            [of] vom
           *[in] im
        } gegnerischen
       *[you] { $relation ->
            [from] aus
            [of] von
           *[in] in
        } { $side ->
            [you] deinem
            [own] seinem
           *[any] jedem
        }
    }
text-pile-hand =
    { $relation ->
        [from] aus
        [of] von
       *[in] auf
    } { $side ->
        [you] deiner
        [own] seiner
        [opponent] der gegnerischen
       *[any] jeder
    } Hand
text-pile-trash =
    { $relation ->
        [of] { $side ->
            [you] deines
            [own] seines
            [opponent] des gegnerischen
           *[any] jedes
        } Trashs
       *[from] { text-pile-prefix } Trash
    }
text-pile-deck =
    { $relation ->
        [of] { $side ->
            [you] deines
            [own] seines
            [opponent] des gegnerischen
           *[any] jedes
        } Decks
       *[from] { text-pile-prefix } Deck
    }
text-pile-eggs =
    { $relation ->
        [of] { $side ->
            [you] deines
            [own] seines
            [opponent] des gegnerischen
           *[any] jedes
        } Digi-Egg-Decks
       *[from] { text-pile-prefix } Digi-Egg-Deck
    }
text-pile-security =
    { $relation ->
        [of] { $side ->
            [you] deines
            [own] seines
            [opponent] des gegnerischen
           *[any] jedes
        } Sicherheitsstapels
       *[from] { text-pile-prefix } Sicherheitsstapel
    }
text-all-revealed = all{ text-ending-plural } aufgedeckten Karten
text-the-rest = den Rest
text-each-revealed = jede aufgedeckte Karte
text-pile-revealed =
    { $relation ->
        [in] bei den aufgedeckten Karten
       *[from] von den aufgedeckten Karten
    }
text-pile-battle = { text-pile-prefix } Kampfbereich
text-only-if-it-is = (nur wenn sie { AS($what, case: "nom") } ist)
text-under =
    { $relation ->
        [from] aus dem Stapel unter { AS($host, case: "dat") }
       *[in] unter { AS($host, case: "dat") }
    }
text-among =
    { $relation ->
        [from] aus
       *[in] in
    } den { $what ->
        [links] Link-Karten
       *[sources] Digitationskarten
    } { $owner }
text-of = { $things } { $owner }
text-end-cards =
    { $count ->
        [one] { $case ->
            [dat] der
           *[nom] die
        } { $end ->
            [top] oberst
           *[bottom] unterst
        }{ text-ending-plural } { AS($noun, number: "one", declension: "weak") }
       *[other] { $case ->
            [dat] den
           *[nom] die
        } { $end ->
            [top] obersten
           *[bottom] untersten
        } { $count } { AS($noun, number: "many", declension: "weak") }
    }
text-top-card =
    { $case ->
        [dat] der obersten
       *[nom] die oberste
    } Karte { $owner }
text-in-area =
    { $area ->
        [battle] im Kampfbereich
        [breeding] im Aufzuchtbereich
       *[field] auf dem Feld
    }

## What follows the noun

text-with = mit { AS($features, case: "dat") }
text-has-level = Level { $bound }
text-has-cost = Ausspielkosten von { $bound }
text-has-use-cost = Einsatzkosten von { $bound }
text-has-either-cost = Ausspiel- oder Einsatzkosten von { $bound }
text-has-dp = { $bound } DP
text-has-colors =
    { $bound } { $count ->
        [one] Farbe
       *[other] Farben
    }
text-has-sources =
    { $bound } { $count ->
        [one] Digitationskarte
       *[other] Digitationskarten
    }
text-has-underneath =
    { $bound } { $count ->
        [one] Karte
       *[other] Karten
    } darunter
text-has-more-dp = mehr DP als { AS($thing, case: "nom") }
text-has-in-name = { $words } im Namen
text-has-traits =
    { $case ->
        [dat] dem
       *[acc] das
    } Merkmal { $words }
text-has-in-traits = { $words } in einem Merkmal
text-has-in-text = { $words } im Text
text-has-inherited =
    { $case ->
        [dat] einem
       *[acc] einen
    } vererbten Effekt
text-has-link-effect =
    { $case ->
        [dat] einem
       *[acc] einen
    } Link-Effekt
text-has-under = { $card } darunter
text-has-on-play =
    { $case ->
        [dat] einem
       *[acc] einen
    } [On Play]-Effekt
text-has-on-deletion =
    { $case ->
        [dat] einem
       *[acc] einen
    } [On Deletion]-Effekt
text-has-same-name =
    { $case ->
        [dat] demselben
       *[acc] denselben
    } Namen wie { AS($thing, case: "nom") }
text-has-any-sources = Digitationskarten
text-without = ohne { AS($feature, case: "acc") }
text-compared =
    { $shape ->
        [at-most] höchstens so
        [at-least] mindestens so
       *[exactly] genauso
    } { $measure ->
        [dp] viel{ text-ending-plural } DP
        [sources] viel{ text-ending-plural } Digitationskarten
        [level] { $case ->
            [dat] hohem
           *[acc] hohes
        } Level
       *[cost] hoh{ text-ending-plural } Ausspielkosten
    } wie { AS($thing, case: "nom") }
text-highest =
    { $measure ->
        [dp] mit den höchsten DP
        [level] mit dem höchsten Level
       *[cost] mit den höchsten Ausspielkosten
    }
text-lowest =
    { $measure ->
        [dp] mit den niedrigsten DP
        [level] mit dem niedrigsten Level
       *[cost] mit den niedrigsten Ausspielkosten
    }
text-not-of-color = nicht { $color }
text-second-color = (die andere ist { $color })
text-the-color = die Farbe { $color }
text-has-any-underneath = Karten darunter
text-but-not-with = (aber nicht mit { AS($feature, case: "dat") })
text-no-eggs = (keine Digi-Eggs)
text-or-else = { $start } oder aber { $last }
text-one-or-other = entweder { $ways }
text-no-token = (kein Token)
text-also = (es muss zugleich { AS($what, case: "nom") } sein)
text-except = (aber { AS($what, case: "nom") })
text-except-names = (außer { AS($names, case: "dat") })
text-only-among = (nur von { AS($things, case: "dat") })
text-only-such = nur { AS($noun, number: "many", declension: "strong") } (oder gar keine)
text-except-highest = (außer denen { text-highest })
text-in-addition = dazu { $what }
text-involving = (nur wenn es um { AS($what, case: "acc") } geht)
text-aside = ({ $text })
text-two-asides = ({ BARE($start) }; { BARE($last) })
