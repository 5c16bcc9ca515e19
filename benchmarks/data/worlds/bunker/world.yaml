# A model-written world for the benchmarks.
name: Shelter Nine
description: a settlement in an old missile bunker, forty years after the bombs
currency: [chits, chit, scrip]
history: |
  Shelter Nine was sealed for twenty years. Three hundred people live there now, on hydroponics and salvage.

  The east tunnel of Shelter Nine is wired with demolition charges, in case raiders ever come through it.
places:
  infirmary: {name: the infirmary, description: Four cots and a medicine cabinet., aliases: [clinic, med bay]}
  armory: {name: the armory, description: A cage full of salvaged guns., aliases: [armoury]}
  canteen: {name: the canteen, description: Where people eat., aliases: [mess hall]}
  bunks: {name: the bunks, description: Where people sleep., aliases: [dormitory]}
  generator: {name: the generator room, description: The diesel that keeps the lights on., aliases: [generator]}
  airlock: {name: the airlock, description: The only way to the surface., aliases: [main door]}
items:
  shotgun: {name: shotgun, description: A pump action with a taped stock., price: 120, floor: 95}
  shells: {name: box of shells, aliases: [shells, ammo], price: 15}
  gas_mask: {name: gas mask, aliases: [mask, respirator], price: 50, floor: 40}
  crowbar: {name: crowbar, aliases: [pry bar], price: 18, floor: 12}
  antibiotics: {name: antibiotics, aliases: [pills], description: Long expired but still good., price: 70, floor: 55}
  bandage: {name: bandage, price: 5}
  geiger: {name: Geiger counter, aliases: [geiger, rad meter], price: 85, floor: 65}
  medkit: {name: medkit, aliases: [med kit, first aid kit], price: 35}
  dog_tags: {name: dog tags, aliases: [tags], description: They belonged to the scout Miller.}
  battery: {name: battery, price: 24}
  photo: {name: old photograph, aliases: [photo, photograph, picture]}
  keycard: {name: keycard, aliases: [key card, pass], description: It opens the lower levels.}
quests:
  missing_scout:
    name: The Missing Scout
    request: find the scout Miller on the surface and bring back his dog tags
    aliases: [Miller, scout]
    done_when: inventory.dog_tags
    reward: {money: 60, items: {shells: 1}}
  water_pump:
    name: Bad Water
    request: repair the water pump on the lower level
    aliases: [pump]
    done_when: flags.pump_fixed
    reward: {money: 40}
actions:
  blow_tunnel:
    examples:
      - Blow the tunnel.
      - Detonate the charges.
      - Collapse the east tunnel.
      - Hit the detonator.
      - Can you set off the explosives?
      - I want that tunnel brought down.
    deed: set off the charges and collapsed the east tunnel
    once: true
    sets: {flags.tunnel_blown: true}
    fact: The east tunnel has collapsed.
    refusal: It is rubble already.
  inject_serum:
    examples:
      - Inject me with the serum.
      - Use the serum on me.
      - Give me the serum shot.
      - I am ready for the injection.
      - Please administer the serum.
      - Can I have the last dose?
    deed: injected the player with the last dose of anti-radiation serum
    once: true
    sets: {flags.serum_used: true}
    fact: The last dose of serum is gone.
    refusal: There was one dose, and it is in you.
  scan_radiation:
    examples:
      - Scan me for radiation.
      - Check my rads.
      - Can you measure my exposure?
      - Run a radiation test on me.
      - I need a scan.
    deed: scanned the player for radiation
characters:
  brick:
    name: Brick
    role: the quartermaster
    personality: gruff and suspicious of credit
    knowledge: [You count every shell twice., You are always short of batteries.]
    location: armory
    actions: [point, open_shop, trade, take_item, call_guards, end_conversation]
    sells: [shotgun, shells, gas_mask, crowbar]
    buys: [battery]
    takes: [photo]
  okafor:
    name: Doc Okafor
    role: the medic, who also sells supplies
    personality: tired, blunt and kind
    knowledge: [You have one dose of anti-radiation serum left., Scans are free., Bad water is making people ill.]
    location: infirmary
    actions: [point, open_shop, trade, give_quest, complete_quest, call_guards, end_conversation, inject_serum, scan_radiation]
    sells: [antibiotics, bandage, geiger, medkit]
    quests: [water_pump]
  wren:
    name: Wren
    role: the chief scout
    personality: restless, wry and loyal
    knowledge: [You carry the detonator for the east tunnel., Your scout Miller is a week overdue., You issue keycards to newcomers who ask.]
    location: airlock
    actions: [point, lead, follow, stop_following, give_quest, complete_quest, give_item, take_item, call_guards, end_conversation, blow_tunnel]
    gives:
      keycard: {once: true}
    takes: [dog_tags, battery, bandage]
    quests: [missing_scout]
