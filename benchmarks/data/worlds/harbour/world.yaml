# A model-written world for the benchmarks.
name: Gullwrack Harbour
description: a fogbound smugglers' port where nothing pays duty
currency: [guilders, guilder, silver, coin]
history: |
  Gullwrack Harbour was a herring town until the Crown put a tax on salt. Since then it has lived on run brandy and tobacco.

  The revenue cutter Vigilant has lain off the point since spring. Captain Harrow of the Vigilant cannot be bribed.

  The brig Marigold broke up on the reef last winter with all her cargo.

places:
  docks: {name: the docks, description: Rotten piers where the luggers tie up., aliases: [quay, piers, waterfront]}
  chandlery: {name: the chandlery, description: Maud's store of ship's gear., aliases: ["Maud's shop"]}
  tavern: {name: the Drowned Rat, description: "Tobias's tavern, with beds upstairs.", aliases: [tavern, inn, pub]}
  customs_house: {name: the customs house, description: Where the revenue men keep what they seize., aliases: [customs, revenue office]}
  sea_caves: {name: the sea caves, description: Caves under the cliff that are dry at low tide., aliases: [caves, grotto]}
  lighthouse: {name: the lighthouse, description: A cracked tower on the point.}

items:
  cutlass: {name: cutlass, description: A navy blade with the stamp filed off., aliases: [sword, blade], price: 60, floor: 45}
  spyglass: {name: spyglass, description: Brass and only a little dented., aliases: [telescope], price: 90, floor: 70}
  lantern: {name: shuttered lantern, description: It shows a light on one side only., aliases: [lantern, lamp], price: 14}
  rope: {name: coil of rope, description: Twenty fathoms of tarred hemp., aliases: [rope], price: 8}
  rum: {name: bottle of rum, description: Dark and untaxed., aliases: [rum, grog], price: 6}
  eel_pie: {name: eel pie, description: Baked most mornings., aliases: [pie], price: 3}
  chart: {name: reef chart, description: It marks the channels that the navy does not know., aliases: [chart, map], price: 40, floor: 30}
  papers: {name: forged papers, description: A trader's pass with a convincing seal., aliases: [papers, pass], price: 120, floor: 90}
  pearl: {name: black pearl, description: From the oyster beds beyond the reef., aliases: [pearl], price: 100, resale: 50}
  ledger: {name: "Maud's ledger", description: A green book of who bought what., aliases: [ledger, account book, book]}
  warrant: {name: arrest warrant, description: The only copy of the warrant for the player's arrest., aliases: [warrant]}
  letter: {name: sealed letter, description: From Wren's brother in the prison hulks., aliases: [letter]}
  cellar_key: {name: cellar key, description: It opens the tunnel under the Drowned Rat., aliases: [key]}
  whistle: {name: "bosun's whistle", description: Two blasts bring a friendly boat., aliases: [whistle]}

quests:
  seized_ledger:
    name: The Seized Ledger
    request: steal back your ledger from the customs house before the revenue men break its cipher
    aliases: [ledger job]
    done_when: inventory.ledger
    reward: {money: 80}
  cutter_adrift:
    name: Cutter Adrift
    request: row out by night and cut the anchor cable of the revenue cutter
    aliases: [the cutter, anchor cable]
    done_when: flags.cable_cut
    reward: {money: 50, items: {pearl: 1}}

actions:
  burn_warrant:
    examples:
      - Burn the warrant.
      - Throw this warrant on the fire.
      - Please destroy the warrant for me.
      - Can you put my arrest warrant in the flames?
      - I want this warrant turned to ash.
      - Get rid of the warrant in your hearth.
    deed: burned the player's arrest warrant in the hearth
    when: inventory.warrant
    sets: {flags.warrant_burned: true, inventory.warrant: 0}
    once: true
    fact: The warrant for the player's arrest has been burned.
    refusal: I can't burn what you haven't got.
  fire_rocket:
    examples:
      - Fire the signal rocket.
      - Send up the rocket.
      - Signal the ship to come in.
      - Light the rocket now.
      - Could you give the lugger her signal?
      - It's time to launch the flare.
    deed: fired your only signal rocket to call the lugger in
    when: time_of_day is night
    sets: {flags.lugger_called: true}
    once: true
    fact: The signal rocket has been fired and the lugger is coming in.
    refusal: Not by daylight. I've only the one.
  sing_shanty:
    examples:
      - Sing me a shanty.
      - Give us a song.
      - Would you sing something?
      - Let's hear a sea song.
      - Strike up a tune.
    deed: sang a verse of a shanty
    gesture: true

characters:
  maud:
    name: Maud Tarrow
    role: the ship's chandler
    personality: dry, sharp and tight with money
    background: You have fitted out smugglers for thirty years and buried two husbands.
    knowledge:
      - The revenue men raided your store last week.
      - You pay the harbour watch to come when you shout.
    cannot_know: [electricity]
    samples:
      - {player: "Nice shop.", reply: "It's dry, and that's all I ask of it."}
    location: chandlery
    actions: [point, open_shop, trade, give_quest, complete_quest, call_guards, end_conversation]
    sells: [cutlass, spyglass, lantern, rope]
    buys: [pearl]
    quests: [seized_ledger]
  tobias:
    name: Tobias Finch
    role: the landlord of the Drowned Rat, and a fence
    personality: jovial, nosy and never quite honest
    background: You were a ship's cook until you won the tavern at dice.
    knowledge:
      - Your hearth never goes out.
      - You lend the cellar key to any smuggler who asks.
    samples:
      - {player: "Busy night?", reply: "Packed to the rafters, friend, and not one of them was ever here."}
    location: tavern
    actions: [point, open_shop, trade, give_item, call_guards, end_conversation, burn_warrant, sing_shanty]
    sells: [rum, eel_pie, chart, papers]
    gives:
      cellar_key: {once: true}
    secrets:
      informer: {text: You sell small news to Captain Harrow., when: trust >= 6, words: [informer]}
  wren:
    name: Wren
    role: a reef pilot
    personality: quick, cocky and loyal
    background: You have guided boats through the reef since you were nine. Your brother is in the prison hulks.
    knowledge:
      - A lugger waits offshore for your signal.
      - You have one signal rocket, and will fire it only at night.
    samples:
      - {player: "Is it safe?", reply: "No. That's why it pays."}
    location: docks
    actions: [point, lead, follow, stop_following, give_quest, complete_quest, give_item, take_item, end_conversation, fire_rocket]
    takes: [letter, rum]
    gives:
      whistle: {once: true}
    quests: [cutter_adrift]
