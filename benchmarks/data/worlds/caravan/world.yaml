# A model-written world for the benchmarks.
name: the Caravanserai of Seven Palms
description: a walled desert inn on the salt road, nine days from any city
currency: [dirhams, dirham, silver]
history: |
  Seven Palms was built around the only sweet well between Qasr Amal and the salt pans. Two of the seven palms died in the long drought.

  The beacon on the watchtower holds the last cedar oil at Seven Palms. Lit, the beacon calls the Emir's riders from Qasr Amal.
places:
  well: {name: the well, description: Deep sweet water under the palms., aliases: [cistern]}
  bazaar: {name: the bazaar, description: Stalls in the shade of the arcade., aliases: [market]}
  stables: {name: the stables, description: Where the beasts are bedded., aliases: [camel pens]}
  guest_rooms: {name: the guest rooms, description: Where travellers sleep., aliases: [lodgings]}
  watchtower: {name: the watchtower, description: A mud-brick tower with a beacon., aliases: [tower]}
  tombs: {name: the old tombs, description: Half-buried graves east of the walls., aliases: [tombs]}
items:
  waterskin: {name: waterskin, aliases: [water skin], description: Goat hide. It holds two days of water., price: 12, floor: 9}
  dates: {name: basket of dates, aliases: [dates], price: 4}
  lantern: {name: brass lantern, aliases: [lantern, lamp], description: Shuttered against blowing sand., price: 30, floor: 22}
  saffron: {name: pouch of saffron, aliases: [saffron], price: 45, floor: 38}
  camel: {name: riding camel, aliases: [camel], description: A six-year-old mare with a bad temper., price: 200, floor: 160}
  saddle: {name: saddle, price: 60, floor: 45}
  scimitar: {name: scimitar, aliases: [sword, blade], price: 90, floor: 70}
  rope: {name: coil of rope, aliases: [rope], price: 6}
  ledger: {name: ledger, aliases: [account book], description: Zahra's record of every debt on the salt road.}
  letter: {name: sealed letter, aliases: [letter], description: It is addressed to Idris by his brother.}
  amulet: {name: turquoise amulet, aliases: [amulet], price: 40}
  map: {name: route map, aliases: [map], description: It marks every well on the salt road.}
quests:
  lost_ledger:
    name: The Lost Ledger
    request: bring back the ledger that a thief carried off to the old tombs
    aliases: [ledger, account book]
    done_when: inventory.ledger
    reward: {money: 50}
  jackals:
    name: Jackals at the Wall
    request: kill the jackals that raid the goat pens at night
    aliases: [jackals]
    done_when: flags.jackals_dead
    reward: {money: 35, items: {waterskin: 1}}
actions:
  release_falcon:
    examples:
      - Release the falcon.
      - Send your falcon to the city.
      - Let the bird fly with the message.
      - Loose the falcon now.
      - Will you send the falcon for me?
      - I need the falcon sent off.
    deed: sent your only falcon to Qasr Amal with a message
    once: true
    sets: {flags.falcon_sent: true}
    fact: Idris's falcon has flown to Qasr Amal.
    refusal: I had one falcon, and she has flown.
  light_beacon:
    examples:
      - Light the beacon.
      - Set the signal fire burning.
      - Put a torch to the beacon.
      - Signal the Emir's riders with the fire.
      - Can you light the beacon for me?
      - It is time to kindle the beacon.
    deed: lit the beacon with the last cedar oil
    once: true
    sets: {flags.beacon_lit: true}
    fact: The beacon has been lit.
    refusal: The oil is burnt. There is no second fire.
  brew_tea:
    examples:
      - Make me some tea.
      - Pour me a glass of mint tea.
      - Could I have some tea?
      - Put the kettle on.
      - Brew a pot for us.
    deed: poured the player a glass of mint tea, free as custom demands
characters:
  zahra:
    name: Zahra
    role: the provisioner
    personality: quick, warm and never out by a dirham
    knowledge: [Tea is free to every guest., A thief stole your ledger last week.]
    location: bazaar
    actions: [point, open_shop, trade, give_quest, complete_quest, call_guards, end_conversation, brew_tea]
    sells: [waterskin, dates, lantern, saffron]
    buys: [amulet]
    quests: [lost_ledger]
  idris:
    name: Idris
    role: the camel dealer and outfitter
    personality: boastful, and fonder of beasts than of people
    knowledge: [You keep one messenger falcon., You are waiting for a letter from your brother.]
    location: stables
    actions: [point, open_shop, trade, take_item, call_guards, end_conversation, release_falcon]
    sells: [camel, saddle, scimitar, rope]
    takes: [letter]
  tamu:
    name: Tamu
    role: the desert guide and keeper of the beacon
    personality: dry, patient and sparing with words
    knowledge: [The beacon can be lit only once., You have a spare route map for whoever asks.]
    location: watchtower
    actions: [point, lead, follow, stop_following, give_quest, complete_quest, give_item, take_item, call_guards, end_conversation, light_beacon]
    gives:
      map: {once: true}
    takes: [amulet, dates]
    quests: [jackals]
