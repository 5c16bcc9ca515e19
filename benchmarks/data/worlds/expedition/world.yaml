# A model-written world for the benchmarks.
name: Skarvhavn
description: a whaling and expedition port at the edge of the polar ice
currency: [kroner, krone, crowns]
history: |
  Skarvhavn was founded sixty years ago by whalers who were frozen in and chose to stay.

  The barque Petrel was crushed in the pack ice last winter. Captain Aune never came back from the Petrel.
lore: |
  The Aurora Expedition means to sledge to the Pole in spring, and is still short of hands.

  The sun leaves Skarvhavn in October and does not rise again until February.
places:
  quay: {name: the quay, aliases: [docks, harbour, wharf], description: Where the whalers tie up.}
  chandlery: {name: the chandlery, aliases: [ship's store], description: Ragna's shop for gear.}
  kennels: {name: the kennels, aliases: [dog yard], description: Sixty sledge dogs and Tomas's store hut.}
  tryworks: {name: the tryworks, aliases: [boiling house], description: Where blubber is boiled down to oil.}
  bunkhouse: {name: the bunkhouse, aliases: [lodgings], description: A bed and a hot meal for anyone ashore.}
  infirmary: {name: the infirmary, aliases: [surgeon, doctor], description: The surgeon treats frostbite and scurvy here.}
  glacier: {name: the glacier, aliases: [icefall], description: The road inland.}
items:
  harpoon: {name: harpoon, aliases: [toggle iron], price: 90, floor: 70, description: A toggle head on an ash shaft.}
  parka: {name: fur parka, aliases: [parka, coat], price: 60, floor: 48}
  compass: {name: brass compass, aliases: [compass], price: 45, floor: 35}
  lantern: {name: storm lantern, aliases: [lantern, lamp], price: 18}
  rope: {name: coil of rope, aliases: [rope], price: 10}
  sledge: {name: sledge, aliases: [sled], price: 150, floor: 120}
  snowshoes: {name: snowshoes, price: 30, floor: 24}
  goggles: {name: snow goggles, aliases: [goggles], price: 14}
  pemmican: {name: tin of pemmican, aliases: [pemmican, rations], price: 5}
  pelt: {name: fox pelt, aliases: [pelt, fox skin], price: 24, resale: 12}
  tusk: {name: walrus tusk, aliases: [tusk, ivory], price: 50, resale: 25}
  logbook: {name: Petrel's logbook, aliases: [logbook, log], description: Captain Aune's record of the Petrel's last voyage.}
  chart: {name: ice chart, aliases: [chart, map], description: It marks the safe ice.}
  letter: {name: sealed letter, aliases: [letter]}
  tobacco: {name: pouch of tobacco, aliases: [tobacco]}
quests:
  petrel_log:
    name: The Petrel's Log
    request: bring back the logbook from the wreck of the Petrel
    aliases: [the wreck, the logbook]
    done_when: inventory.logbook
    reward: {money: 80}
  ice_bear:
    name: The Ice Bear
    request: drive off the polar bear that raids the meat store
    aliases: [the bear, polar bear]
    done_when: flags.bear_gone
    reward: {money: 40, items: {pemmican: 3}}
actions:
  enlist:
    examples:
      - Sign me up for the expedition.
      - I want to join the Aurora Expedition.
      - Put my name on the roll.
      - Enlist me.
      - I volunteer for the polar party.
      - Add me to the crew list.
      - I am ready to sign the articles.
      - Take me on as an expedition hand.
      - Will you enrol me for the journey to the Pole?
      - Count me in for the expedition.
      - Please enter me in the muster book.
    deed: entered the player on the roll of the Aurora Expedition
    once: true
    sets: {flags.enlisted: true}
    fact: The player has joined the Aurora Expedition.
    refusal: Your name is on the roll already.
  fire_rocket:
    examples:
      - Fire the signal rocket.
      - Send up the rocket.
      - Launch the distress flare.
      - Signal the relief ship.
      - Light the rocket now.
      - Please set off the flare.
      - Use the last rocket.
      - Can you fire the rocket for me?
      - It is time to call the relief ship with the rocket.
      - Shoot the flare into the sky.
      - I need you to send the distress signal.
    deed: fired the port's last signal rocket to call the relief ship
    when: flags.ship_sighted
    once: true
    sets: {flags.rocket_fired: true}
    fact: The last signal rocket has been fired.
    refusal: I have no rocket to waste on an empty sea.
  sharpen:
    examples:
      - Sharpen my knife.
      - Can you put an edge on this blade?
      - My knife needs sharpening.
      - Grind my blade for me.
      - Hone this, please.
      - Put my knife to the whetstone.
      - This blade is dull, sharpen it.
      - Would you whet my flensing knife?
      - Give my knife a turn on the grindstone.
      - I want my blade made sharp.
    deed: sharpened the player's knife on the grindstone
    sets: {flags.knife_sharp: true}
small_talk:
  - How is the ice this year?
  - Tell me about the expedition.
  - What is the rocket for?
  - Have the boats seen any whales?
characters:
  chandler:
    name: Ragna
    role: the ship's chandler
    personality: dry, shrewd and fair
    background: You are a harpooner's widow and have kept the chandlery for twenty years.
    knowledge: [You keep a grindstone and sharpen knives for nothing., Beds are at the bunkhouse.]
    cannot_know: [aeroplanes, television]
    samples:
      - {player: Cold today., reply: It is cold every day. That is why I am rich.}
    location: chandlery
    actions: [point, open_shop, trade, take_item, sharpen, call_guards, end_conversation]
    sells: [harpoon, parka, compass, lantern, rope]
    buys: [tusk]
    takes: [letter, tobacco]
  driver:
    name: Tomas
    role: a dog driver and outfitter
    personality: cheerful, loud and fond of his dogs
    background: You have driven dogs over the ice since you were nine, and guide newcomers about.
    knowledge: [Your lead dog is Freya., A polar bear keeps raiding your meat store.]
    samples:
      - {player: "Do they bite?", reply: Only people they have met!}
    location: kennels
    actions: [point, open_shop, trade, give_quest, complete_quest, follow, stop_following, lead, end_conversation]
    sells: [sledge, snowshoes, goggles, pemmican]
    buys: [pelt]
    quests: [ice_bear]
  harbourmaster:
    name: Captain Holm
    role: the harbourmaster
    personality: grave, orderly and sparing of words
    background: You commanded whalers for thirty years. Captain Aune of the Petrel was your friend.
    knowledge:
      - You keep the roll of the Aurora Expedition.
      - One signal rocket is left, to call the relief ship.
      - You give an ice chart to any traveller who asks.
    location: quay
    actions: [point, give_quest, complete_quest, give_item, take_item, enlist, fire_rocket, call_guards, end_conversation]
    quests: [petrel_log]
    takes: [letter, tobacco, logbook]
    gives:
      chart: {once: true}
