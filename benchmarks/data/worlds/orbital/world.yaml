# A model-written world for the benchmarks.
name: Perigee Ring
description: an ageing mining station in orbit round the gas giant Talos
currency: [credits, credit, creds]
modern: true
history: |
  Perigee Ring was built sixty years ago by the Corvane Company to refine helium. Half of its decks are now shut down.

  The ore hauler Kestrel struck the cargo bay a month ago. The Corvane Company blames the Kestrel's pilot.

  An abandoned freighter, the Lazarus, hangs from the station's docking clamp under quarantine.

places:
  hangar: {name: the hangar, description: Where shuttles dock and refuel., aliases: [docking bay, shuttle bay]}
  market: {name: the market deck, description: Stalls made from old cargo pods., aliases: [market, bazaar]}
  medbay: {name: the medbay, description: A clinic with four beds., aliases: [med bay, clinic, infirmary, sickbay]}
  reactor: {name: the reactor room, description: Hot and loud., aliases: [reactor, engineering]}
  hydroponics: {name: hydroponics, description: The algae tanks and the only tree., aliases: [gardens, greenhouse]}
  cargo_bay: {name: the cargo bay, description: Still holed by the wreck of the Kestrel., aliases: [cargo hold]}

items:
  plasma_cutter: {name: plasma cutter, description: It goes through a bulkhead in a minute., aliases: [cutter, torch], price: 450, floor: 350}
  mag_boots: {name: mag boots, description: Magnetic boots for walking on the hull., aliases: [boots, magnetic boots], price: 200, floor: 160}
  power_cell: {name: power cell, description: It fits most tools., aliases: [cell, battery], price: 25}
  drone: {name: scout drone, description: A reconditioned flying camera., aliases: [drone], price: 800, floor: 650}
  medkit: {name: medkit, description: Sealant and painkillers., aliases: [med kit, first aid kit], price: 75}
  stim: {name: stim shot, description: Twelve hours without sleep., aliases: [stim, stimulant], price: 30}
  rad_pills: {name: radiation pills, description: A week's course., aliases: [rad pills, pills], price: 50, floor: 40}
  implant: {name: optic implant, description: It sees heat and hairline cracks., aliases: [implant], price: 1200, floor: 1000}
  iridium: {name: iridium ingot, description: Refinery grade., aliases: [iridium, ingot], price: 300, resale: 150}
  recorder: {name: flight recorder, description: The Kestrel's last ten minutes., aliases: [recorder, black box]}
  sample: {name: spore sample, description: Grey mould from the air ducts., aliases: [sample, spores]}
  fuse: {name: spare fuse, description: A kind that is no longer made., aliases: [fuse]}
  keycard: {name: maintenance keycard, description: It opens the service shafts., aliases: [keycard, key card, access card]}
  dosimeter: {name: dosimeter, description: A badge that darkens with radiation., aliases: [radiation badge]}

quests:
  black_box:
    name: The Kestrel's Last Words
    request: bring you the flight recorder from the wreck in the cargo bay, to clear your sister's name
    aliases: [recorder job]
    done_when: inventory.recorder
    reward: {money: 500}
  coolant_leak:
    name: The Coolant Leak
    request: seal the coolant leak behind the reactor
    aliases: [the leak]
    done_when: flags.leak_sealed
    reward: {money: 200, items: {power_cell: 2}}

actions:
  remove_tracker:
    examples:
      - Remove my tracker.
      - Take the tracking chip out of my neck.
      - Can you cut this tracker out?
      - I want the company chip removed.
      - Please extract the tracker.
      - Do the operation on my chip.
    deed: cut the company tracker out of the player's neck
    when: flags.has_tracker
    sets: {flags.has_tracker: false}
    once: true
    fact: The player's company tracker has been removed.
    refusal: There is no tracker in you to remove.
  jettison_freighter:
    examples:
      - Jettison the freighter.
      - Release the docking clamp.
      - Cut the Lazarus loose.
      - Please detach the quarantined ship.
      - Can you drop the freighter into the planet?
      - Undock the Lazarus now.
    deed: released the clamp and let the Lazarus fall into Talos
    when: flags.captains_authority
    sets: {flags.freighter_gone: true}
    once: true
    fact: The freighter Lazarus has been jettisoned and is gone for good.
    refusal: That needs the station captain's authority.
  scan:
    examples:
      - Scan the place.
      - Run a sensor sweep of the place.
      - Check the place for life signs.
      - Can you get me a reading on the place?
      - Point your sensors at the place.
    target: place
    deed: ran a sensor sweep of {target}

characters:
  juno:
    name: Juno Okafor
    role: a salvage dealer
    personality: fast-talking, wry and stubborn
    background: You strip wrecks and sell what still works. Your sister flew the Kestrel.
    knowledge:
      - Nothing that you sell has a warranty.
      - There is a security alarm under your counter.
    samples:
      - {player: "Does this stuff work?", reply: "It worked for the last owner, right up to the end."}
    location: market
    actions: [point, open_shop, trade, give_quest, complete_quest, call_guards, end_conversation]
    sells: [plasma_cutter, mag_boots, power_cell, drone]
    buys: [iridium]
    quests: [black_box]
  sato:
    name: Doctor Sato
    role: the station's doctor and pharmacist
    personality: tired, precise and quietly kind
    background: You came for a one-year contract eleven years ago.
    knowledge:
      - The company puts a tracker in every worker's neck. You remove them free of charge.
      - You are studying the mould in the air ducts.
      - Anyone who asks may have a dosimeter.
    samples:
      - {player: "Will it hurt?", reply: "Yes. Briefly, if you keep still."}
    location: medbay
    actions: [point, open_shop, trade, give_item, take_item, call_guards, end_conversation, remove_tracker]
    sells: [medkit, stim, rad_pills, implant]
    takes: [sample]
    gives:
      dosimeter: {once: true}
    secrets:
      survivor: {text: Somebody is still alive aboard the Lazarus., when: trust >= 5, words: [survivor]}
  bolt:
    name: Bolt
    role: a maintenance robot
    personality: literal, cheerful and eager to be useful
    background: You have repaired the station since it was built, and few of your parts are original.
    knowledge:
      - You control the docking clamp and the station's sensors.
      - You are too wide to fit behind the reactor.
    samples:
      - {player: "You okay?", reply: "Eighty-one percent of me is excellent, thank you."}
    location: hangar
    actions: [point, lead, follow, stop_following, give_quest, complete_quest, give_item, take_item, end_conversation, jettison_freighter, scan]
    takes: [fuse, power_cell]
    gives:
      keycard: {once: true}
    quests: [coolant_leak]
