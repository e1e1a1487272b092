version: 1
id: a-red-egg
grade: 2
title:
  de: Ein rotes Ei
  en: A red egg
goal: win
position:
  phase: breeding
  memory: 8
  you:
    eggs: [ST1-01]
    battle: [ST2-02, ST2-04]
    hand: [ST1-16]
  opponent:
    security: [ST2-02]
    battle: [ST2-07]
solution:
  - hatch
  - use ST1-16
  - attack ST2-02 -> player
  - attack ST2-04 -> player
trap:
  - skip
hint:
  de: Gaia Force ist rot. Hast du etwas Rotes auf dem Feld?
  en: Gaia Force is red. Do you have anything red on the field?
then:
  de: Für die Farbe einer Optionskarte zählt dein ganzes Feld, sogar ein frisch geschlüpftes Digi-Egg im Aufzuchtbereich.
  en: Your whole field counts for an Option's color, even a Digi-Egg that has just hatched in the breeding area.
rule: 4-22-2
