# A model-written world for the benchmarks.
name: Heron's Landing
description: a trading post on stilts where the Ombu river leaves the haunted jungle
currency: [cowries, cowrie, shells]
history: |
  Heron's Landing was built by three ferry families after the river swallowed the city of Tal Maru.

  The river spirit Mother Ombu is said to drown anybody who whistles on the water after dark.
places:
  jetty: {name: the jetty, aliases: [dock, pier], description: Where canoes and barges tie up.}
  longhouse: {name: the longhouse, description: Travellers sleep and eat here.}
  shrine: {name: the river shrine, aliases: [shrine], description: A mossy altar to Mother Ombu.}
  waterfall: {name: the waterfall, aliases: [falls], description: An hour upstream and loud as thunder.}
  ruins: {name: the sunken ruins, aliases: [ruins], description: What is left of Tal Maru.}
  store: {name: the store, description: Bako's shed of tools and gear.}
  herb_hut: {name: the herb hut, description: Where Yeva brews her cures.}
items:
  machete: {name: machete, aliases: [blade], price: 40, floor: 30}
  rope: {name: vine rope, aliases: [rope], price: 8}
  lantern: {name: firefly lantern, aliases: [lantern, lamp], price: 24, floor: 18, description: It glows as long as the flies are fed.}
  canoe: {name: dugout canoe, aliases: [canoe, dugout], price: 150, floor: 120}
  antivenom: {name: antivenom, aliases: [antidote], price: 35, floor: 25}
  salve: {name: leech salve, aliases: [salve, ointment], price: 6}
  amulet: {name: jade amulet, aliases: [amulet], price: 70, floor: 55, description: It turns cold when spirits are near.}
  tea: {name: fever tea, aliases: [tea], price: 12}
  fang: {name: serpent's fang, aliases: [fang, tooth], description: The fang of the great marsh serpent.}
  map: {name: river map, aliases: [map, chart]}
  paddle: {name: carved paddle, aliases: [paddle]}
  letter: {name: sealed letter, aliases: [letter]}
quests:
  marsh_serpent:
    name: The Marsh Serpent
    aliases: [serpent]
    request: kill the great marsh serpent, and bring back its fang as proof
    done_when: inventory.fang
    reward: {money: 60}
  dark_beacon:
    name: The Dark Beacon
    aliases: [beacon]
    request: relight the beacon above the waterfall
    done_when: flags.beacon_lit
    reward: {money: 30}
actions:
  spirit_mark:
    examples: [Give me the spirit mark., Tattoo me with the river's mark., Put the mark on me., I want the spirit tattoo., "Will you mark me?", I am ready for the mark., Ink the mark on my arm., "Can you give me the tattoo?", Mark me for the river spirit., Do the tattoo now., Let me have the river's mark.]
    deed: tattooed the spirit mark on the player
    once: true
    sets: {flags.marked: true}
    refusal: The river knows you already.
  free_jaguar:
    examples: [Free the jaguar., Open the jaguar's cage., Let the cat go., Release the jaguar., "Will you set the jaguar free?", Unlock the cage., Turn the beast loose., I want you to let the jaguar out., "Can you open the cage?", Give the jaguar her freedom., Send the jaguar back to the forest.]
    deed: let the caged jaguar go
    once: true
    sets: {flags.jaguar_free: true}
    fact: The jaguar is free, and her cage is empty.
    refusal: The cage is empty already.
  call_ferry:
    examples: [Call the ferry., Beat the drum for the ferry., Summon the ferryman., "Can you get the ferry over here?", Signal the ferry., I need the ferry., Bring the ferry across., Sound the ferry drum., "Would you hail the ferry?", Send for the ferry., Fetch the ferryman for me.]
    deed: beat the drum to call the ferry
    when: not flags.river_in_flood
    refusal: No ferry crosses in a flood.
characters:
  bako:
    name: Bako
    role: the outfitter
    personality: jovial, boastful and sharp about money
    background: You poled barges for twenty years before you opened the store.
    knowledge: [You give each newcomer one river map for free., The post's guards come when you shout.]
    cannot_know: [guns, engines]
    samples:
      - {player: "Is the river safe?", reply: "Safe as a crocodile's smile, my friend!"}
    location: store
    actions: [point, open_shop, trade, give_item, call_guards, end_conversation]
    sells: [machete, rope, lantern, canoe]
    gives:
      map: {once: true}
  yeva:
    name: Yeva
    role: the herbalist and speaker for the river spirit
    personality: dry, patient and unsettling
    background: The marsh serpent killed your apprentice in the last rains.
    knowledge: [You tattoo the spirit mark on anybody who asks. It is free and never fades.]
    cannot_know: [guns, engines]
    secrets:
      door: {text: A dry stair lies behind the waterfall., when: quests.marsh_serpent is completed, words: [stair]}
    location: herb_hut
    actions: [point, open_shop, trade, give_quest, complete_quest, spirit_mark, end_conversation]
    sells: [antivenom, salve, amulet, tea]
    quests: [marsh_serpent]
  tiko:
    name: Tiko
    role: the river guide and warden of the jetty
    personality: restless, cheerful and brave
    background: You were born on a raft and know every channel.
    knowledge: [You keep a jaguar caged that you took from poachers., You call the ferry with a drum.]
    cannot_know: [guns, engines]
    location: jetty
    actions: [point, lead, follow, stop_following, give_quest, complete_quest, take_item, call_guards, free_jaguar, call_ferry, end_conversation]
    takes: [paddle, letter]
    quests: [dark_beacon]
