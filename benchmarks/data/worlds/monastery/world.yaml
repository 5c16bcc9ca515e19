# A model-written world for the benchmarks.
name: Cloudstep
description: a monastery high in the mountains, and the market at its gate
currency: [marks, mark, silver]
history: |
  Cloudstep was founded four hundred years ago by the hermit Anselm, who lived through a winter in a cave under the pass.
  Pilgrims climb nine hundred steps to see Anselm's finger bone, which lies in a locked reliquary.

  An avalanche buried the old guesthouse twelve years ago. The market was built from its stones.
lore: |
  The great bell of Cloudstep is rung once a year, when a pilgrim asks, to call the herders down before the snow.

  The monks keep silence from sunset until the dawn office, and eat one meal a day in the refectory.

places:
  market: {name: the market, description: A dozen stalls under the monastery wall., aliases: [bazaar, stalls]}
  gatehouse: {name: the gatehouse, description: The only way in or out., aliases: [gate]}
  library: {name: the library, description: The monks copy books here., aliases: [scriptorium]}
  refectory: {name: the refectory, description: Monks and pilgrims eat here., aliases: [dining hall]}
  guesthouse: {name: the guesthouse, description: Pilgrims sleep here., aliases: [hostel]}
  shrine: {name: the shrine, description: The founder's relic is kept here., aliases: [chapel]}
  spring: {name: the hot spring, description: A steaming pool below the east wall., aliases: [baths, spring]}
  pass: {name: the high pass, description: The road over the mountains., aliases: [pass]}

items:
  cloak: {name: wool cloak, description: Thick felted yak wool., aliases: [cloak], price: 40, floor: 30}
  rope: {name: coil of rope, description: Sixty feet of braided hair rope., aliases: [rope], price: 12, floor: 9}
  axe: {name: ice axe, description: An ash shaft with an iron pick., aliases: [axe], price: 55, floor: 44}
  cheese: {name: wheel of cheese, description: Hard smoked cheese that keeps all winter., aliases: [cheese], price: 5}
  tea: {name: brick of tea, description: Pressed black tea., aliases: [tea], price: 7}
  salve: {name: frostbite salve, description: Goose fat and arnica., aliases: [salve, ointment], price: 18, floor: 14}
  incense: {name: bundle of incense, description: Juniper sticks., aliases: [incense], price: 4}
  beads: {name: prayer beads, description: A string of carved walnut beads., aliases: [beads, rosary], price: 24, floor: 18}
  fleece: {name: fleece, description: A raw sheep's fleece., aliases: [sheepskin], price: 16, resale: 8}
  candle: {name: candle, description: A beeswax candle for the shrine.}
  token: {name: pilgrim's token, description: A pewter disc that proves the climb., aliases: [token]}
  honey: {name: jar of honey, description: Honey from the valley., aliases: [honey]}
  lotus: {name: snow lotus, description: A white flower that grows above the snow line., aliases: [lotus, flower]}

quests:
  snow_lotus:
    name: The Snow Lotus
    request: bring you a snow lotus from the cliffs, for the abbot's cough
    aliases: [lotus, abbot's medicine]
    done_when: inventory.lotus
    reward: {money: 20, items: {salve: 1}}
  beacons:
    name: The Dark Beacons
    request: relight the three beacons on the high pass
    aliases: [beacons, signal fires]
    done_when: flags.beacons_lit
    reward: {money: 35}

actions:
  ring_bell:
    examples:
      - Ring the great bell.
      - Sound the bell for the herders.
      - Please toll the bell.
      - Call the herders down.
      - I ask that the bell be rung.
      - Pull the bell rope, brother.
    deed: rang the great bell to call the herders down
    once: true
    sets: {flags.bell_rung: true}
    fact: The great bell has been rung, and the herders are coming down.
  open_reliquary:
    examples:
      - Open the reliquary.
      - Unlock the relic's casket.
      - Show me the founder's relic.
      - Please break the seal on the reliquary.
      - Let me see Anselm's bone.
      - I want the reliquary opened.
    deed: broke the seal and opened the reliquary
    once: true
    when: flags.abbots_leave
    sets: {flags.reliquary_open: true}
    fact: The reliquary has been opened.
    refusal: Not without the abbot's leave.
  bless:
    examples:
      - Bless me, sister.
      - May I have your blessing?
      - Say a prayer over me.
      - Please bless my journey.
      - I ask for a blessing.
    deed: gave the player a blessing
    sets: {flags.blessed: true}

characters:
  trader:
    name: Dorje
    role: a caravan trader with a stall in the market
    personality: loud, cheerful and hard to cheat
    background: You have crossed the high pass every summer for thirty years with your yaks.
    knowledge:
      - The pass closes with the first heavy snow.
      - The market wardens come when you shout.
    cannot_know: [engines, electricity]
    samples:
      - {player: "Cold today.", reply: "Cold is good, friend. Cold sells wool!"}
    location: market
    actions: [point, open_shop, trade, call_guards, end_conversation]
    sells: [cloak, rope, axe, cheese]
    buys: [fleece]
  herbalist:
    name: Sister Ilse
    role: the herbalist, who sells the monastery's goods in the market
    personality: gentle, practical and a little sharp with fools
    background: You were a midwife in the valley before you took your vows.
    knowledge:
      - The abbot has a cough that only snow lotus will ease.
      - Each pilgrim may have one candle for nothing.
    cannot_know: [engines, electricity]
    samples:
      - {player: "My feet hurt.", reply: "Nine hundred steps will do that. Sit a moment."}
    location: market
    actions: [point, open_shop, trade, give_quest, complete_quest, give_item, take_item, end_conversation, bless]
    sells: [tea, salve, incense, beads]
    takes: [honey, lotus]
    gives:
      candle: {once: true}
    quests: [snow_lotus]
  porter:
    name: Brother Tomas
    role: the porter, who keeps the gate, the bell and the keys
    personality: patient, plain-spoken and quietly amused
    background: You were a soldier, and came to Cloudstep to forget it.
    knowledge:
      - The three beacons on the high pass have blown out.
      - The reliquary is opened only with the abbot's leave.
    cannot_know: [engines, electricity]
    samples:
      - {player: "Is it always so quiet?", reply: "Only when nobody asks about it."}
    location: gatehouse
    actions: [point, lead, follow, stop_following, give_quest, complete_quest, give_item, take_item, call_guards, end_conversation, ring_bell, open_reliquary]
    takes: [honey, axe]
    gives:
      token: {once: true}
    quests: [beacons]
