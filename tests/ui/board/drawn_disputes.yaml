# Rulings drawn at random. `says` is in the answer to "What works?" on `tap`, and `step` in a step.
Q2050:
  tap: BT11-007
  says: "the rest still happens"
  step: "Tai Kamiya goes to your hand"
  scenario: |
    memory: 5
    you: {hand: [BT11-007], deck: [ST1-12, ST2-02, ST2-03, ST1-02]}
    moves: [play BT11-007]
Q4096:
  tap: RB1-020
  says: "nothing that is possible may be left out"
  scenario: |
    memory: 5
    you: {hand: [RB1-020], deck: [BT10-091, BT10-102, ST2-03, ST1-02]}
    moves: [play RB1-020]
Q1239:
  tap: BT4-088
  says: "This set it off: “Biyomon goes from the security stack"
  scenario: |
    memory: 3
    you: {battle: [BT2-020]}
    opponent: {battle: [BT4-088], trash: [ST1-02,ST1-02,ST1-02,ST1-02,ST1-02,ST1-02,ST1-02,ST1-02,ST1-02,ST1-02]}
    moves: [attack BT2-020 -> player]
Q6874:
  tap: EX12-068
  says: "or pool their discounts"
  scenario: |
    memory: 5
    you: {battle: [{cards: EX12-068, as: a}, {cards: EX12-068, as: b}, RB1-020], hand: [EX12-052]}
    moves: [attack RB1-020 -> player, yes EX12-068]
Q2695:
  tap: BT16-097
  says: "Leaving that part out doesn't stop the rest"
  step: "You DNA digivolve"
  scenario: |
    memory: 5
    you: {battle: [BT10-062, ST3-05], hand: [BT16-097, BT16-063, ST3-05]}
    moves: [use BT16-097, no BT16-097, yes BT16-097]
Q4900:
  tap: BT22-047
  says: "not even for what happened at the same moment"
  scenario: |
    memory: 3
    you: {battle: [ST1-09/BT22-047]}
    opponent: {battle: [{cards: ST1-09, suspended: true}]}
    moves: [attack ST1-09 -> ST1-09]
Q5249:
  tap: BT23-024
  says: "except those with the highest play cost"
  step: "Coredramon suspends and attacks"
  scenario: |
    memory: 3
    you: {battle: [BT23-024], hand: [BT24-056]}
    opponent: {battle: [BT10-062, ST1-06, P-046, ST1-03]}
    moves: [attack BT23-024 -> player, yes BT23-024, choose BT24-056, yes BT23-024, choose P-046, pass, attack ST1-06 -> player]
Q5519:
  tap: P-046
  says: "don't count as using it"
  scenario: |
    memory: 3
    you: {battle: [ST6-11/P-046, P-035]}
    moves: [activate P-035]
Q5113:
  tap: EX10-036
  says: "That takes 3, and only 1 fits"
  scenario: |
    memory: 3
    you: {battle: [EX10-036/BT10-062]}
    opponent: {battle: [ST1-03]}
    moves: [attack EX10-036 -> player, first EX10-036]
Q810:
  tap: ST15-05
  says: "This set it off: “Your ToyAgumon suspends and attacks your opponent"
  step: "blocks"
  scenario: |
    memory: 3
    you: {battle: [ST15-05]}
    opponent: {battle: [ST1-06]}
    moves: [attack ST15-05 -> player, block ST1-06]
Q5799:
  tap: EX11-011
  says: "Shakkoumon is immune to it"
  step: "Shakkoumon suspends and attacks"
  scenario: |
    memory: 3
    you: {battle: [BT10-062, ST3-05, ST1-03], hand: [BT16-063]}
    opponent: {battle: [{cards: EX11-011, suspended: true}]}
    moves: [dna BT10-062 + ST3-05 into BT16-063, attack BT16-063 -> player]
Q6928:
  tap: P-242
  says: "or pool their discounts"
  scenario: |
    memory: 5
    you: {battle: [{cards: P-242, as: a}, {cards: P-242, as: b}, BT24-071], trash: [BT24-056]}
    moves: [activate a, yes P-242]
Q1790:
  tap: BT8-110
  says: "You don't use the optional part"
  scenario: |
    memory: 5
    you: {battle: [{cards: BT8-012/BT8-021, suspended: true}], hand: [BT8-110, BT8-012]}
    moves: [use BT8-110, no BT8-110]
Q6996:
  tap: BT26-030
  says: "It was activated"
  step: "loses the battle against Pumpkinmon"
  scenario: |
    memory: 3
    you: {battle: [ST1-03]}
    opponent: {security: [BT26-030, ST1-02], hand: [BT26-020], trash: [BT1-053, BT2-033, ST3-05, BT3-037]}
    moves: [attack ST1-03 -> player, yes BT26-030]
Q6097:
  tap: AD1-019
  says: "or pool their discounts"
  scenario: |
    memory: 8
    you: {battle: [{cards: AD1-019, as: a}, {cards: AD1-019, as: b}, ST1-03], hand: [ST20-03, ST20-05]}
    moves: [digivolve ST1-03 into ST20-03, first AD1-019, yes AD1-019, yes AD1-019]
Q3393:
  tap: EX3-021
  says: "It was activated"
  step: "MetalGreymon and Agumon go from under WarGreymon"
  scenario: |
    memory: 5
    you: {battle: [ST2-05], hand: [EX3-021]}
    opponent: {battle: [ST1-11/ST1-09/ST1-07/ST1-03/ST1-01]}
    moves: [digivolve ST2-05 into EX3-021, 'choose ST1-09, ST1-03']
Q2047:
  tap: BT11-006
  says: "This set it off: “Biyomon and Agumon go from the hand"
  scenario: |
    memory: 3
    you: {battle: [ST1-11/ST1-03/BT11-006], hand: [ST1-02, ST1-03]}
    opponent: {battle: [{cards: BT4-088, suspended: true}]}
    moves: [attack ST1-11 -> BT4-088]
Q4943:
  tap: BT22-007
  says: "You don't use Eater"
  step: "goes down by 1, to 2"
  scenario: |
    memory: 5
    you: {breeding: BT22-007/BT22-079/BT22-079, hand: [BT22-079]}
    moves: [play BT22-079, yes BT22-079, no BT22-079]
Q1139:
  tap: BT3-103
  says: "Its event came up"
  step: "ExVeemon goes down by 5"
  scenario: |
    memory: 3
    you: {battle: [RB1-020], hand: [BT3-103, BT12-022]}
    moves: [use BT3-103, digivolve RB1-020 into BT12-022, yes BT3-103]
Q5572:
  tap: BT22-008
  says: "during the effect of Hudiemon"
  scenario: |
    memory: 8
    you: {hand: [BT23-101, BT22-008], trash: [ST1-07]}
    opponent: {battle: [ST1-09]}
    moves: [play BT23-101, yes BT23-101]
Q1676:
  tap: BT7-109
  says: "You don't use the “instead” part"
  step: "You play Kyukimon"
  scenario: |
    memory: 8
    you: {battle: [P-046], hand: [BT7-109], trash: [ST6-09,BT18-034,ST1-02,ST1-02,ST1-02,ST1-02,ST1-02,ST1-02,ST1-02,ST1-02]}
    moves: [use BT7-109, no BT7-109]
Q6265:
  tap: BT25-017
  says: "Agumon doesn't fit “blue”"
  scenario: |
    memory: 5
    you: {battle: [BT25-017], hand: [ST1-03]}
    moves: [play ST1-03]
Q982:
  tap: BT1-111
  says: "It was activated"
  step: "You pick: “Suspend 1 of"
  scenario: |
    memory: 5
    you: {battle: [RB1-020], hand: [BT1-111]}
    opponent: {battle: [ST1-09, ST1-03, ST1-02]}
    moves: [use BT1-111, declare 1, choose ST1-09]
Q1485:
  tap: BT6-099
  says: "finds nothing to work on"
  step: "-5000 DP"
  scenario: |
    memory: 5
    you: {battle: [ST3-02], hand: [BT6-099], security: 0}
    opponent: {battle: [ST1-09]}
    moves: [use BT6-099]
Q3758:
  tap: EX6-036
  says: "the rest still happens"
  step: "Keramon goes to your hand"
  scenario: |
    memory: 5
    you: {hand: [EX6-036], deck: [EX6-036, ST2-02, ST2-03, ST1-02]}
    moves: [play EX6-036]
Q1672:
  tap: BT7-106
  says: "You don't use the “instead” part"
  step: "Agumon (X Antibody) is deleted"
  scenario: |
    memory: 5
    you: {battle: [BT11-064/ST1-02/ST1-02/ST1-02/ST1-02/ST1-02], hand: [BT7-106]}
    opponent: {battle: [BT11-062, ST1-09]}
    moves: [use BT7-106, no BT7-106]
Q3415:
  tap: EX3-038
  says: "This set it off: “Your Pomumon is now suspended"
  scenario: |
    memory: 3
    you: {battle: [EX3-038/BT26-020, ST1-03]}
    opponent: {battle: [ST2-03], security: [ST1-16, ST1-02]}
    moves: [attack ST1-03 -> player, choose EX3-038, yes BT26-020]
