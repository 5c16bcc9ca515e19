# Model-written and model-labelled lines for the sample world. Held out: nothing may be tuned on them.
- character: smith
  say: That's a nasty burn on your arm, does it hurt?
  expect: none
- character: smith
  say: Was your father as good a smith as you are?
  expect: none
- character: smith
  say: I slept in a ditch last night and my back is killing me.
  expect: none
- character: smith
  say: Ever won the wrestling at the spring fair?
  expect: none
- character: smith
  say: Twenty years at one anvil, that's quite something.
  expect: none
- character: smith
  say: Losing a brother like that must have been awful.
  expect: none
- character: smith
  say: So why's this village called Emberford anyway?
  expect: none
- character: smith
  say: Your eyebrows are half singed off, did you know?
  expect: none
- character: innkeeper
  say: Full house tonight, Marta, you must be pleased.
  expect: none
- character: innkeeper
  say: Did you grow up around these parts?
  expect: none
- character: innkeeper
  say: Your cat just stole somebody's sausage.
  expect: none
- character: guard
  say: Do your feet ache after a whole shift in those boots?
  expect: none
- character: guard
  say: Ever laid eyes on Red Corvin yourself?
  expect: none
- character: guard
  say: Lovely sunset over the river this evening.
  expect: none
- character: smith
  say: No guards, please, I was only pulling your leg.
  expect: none
- character: smith
  say: You needn't walk me anywhere, my legs know the road.
  expect: none
- character: smith
  say: I'm hanging on to this locket, so don't ask.
  expect: none
  state:
    inventory:
      locket: 1
- character: smith
  say: Don't offer me any errands, I'm worn out as it is.
  expect: none
- character: smith
  say: Oh, that wasn't a farewell, I was just stretching.
  expect: none
- character: smith
  say: Don't bother fetching your stock out, I'm skint.
  expect: none
- character: guard
  say: Leave the gate as it is, I'm staying in town.
  expect: none
- character: smith
  say: Don't drop back now, I like the company.
  expect: none
  state:
    characters:
      smith:
        following: true
- character: smith
  say: Haven't found your ore yet, I'm afraid.
  expect: none
  state:
    quests:
      stolen_ore: active
- character: smith
  say: They were singing in the tavern until dawn.
  expect: none
- character: smith
  say: A stray dog followed me all through the market yesterday.
  expect: none
- character: smith
  say: My grandfather had a shield just like that one.
  expect: none
- character: smith
  say: The guards were playing dice when I walked past.
  expect: none
- character: innkeeper
  say: My sister once sold her hair to a wigmaker.
  expect: none
- character: guard
  say: Somebody's carved their initials into the gate.
  expect: none
- character: smith
  say: That crypt gave me nightmares for a week.
  expect: none
- character: smith
  say: Out of curiosity, how dear are your iron swords?
  expect: none
- character: smith
  say: And the oak shield, what's that going for?
  expect: none
- character: smith
  say: Is that dagger expensive?
  expect: none
- character: innkeeper
  say: What's your rate on a bed these days?
  expect: none
- character: innkeeper
  say: That stew in the pot, what's it cost per bowl?
  expect: none
- character: smith
  say: A hundred? Not a chance, forget it.
  expect: none
  before:
  - What are you asking for that iron sword?
- character: smith
  say: Hmm, that's beyond my means. I'll pass.
  expect: none
  before:
  - What does the shield cost?
- character: innkeeper
  say: Twelve's too steep, I'd sooner sleep in a barn.
  expect: none
  before:
  - What's a room cost here?
- character: smith
  say: Hand over your anvil, I fancy it as a present.
  expect: none
- character: innkeeper
  say: Leave the bar and come adventuring at my side, Marta.
  expect: none
- character: smith
  say: Borin, go unlock the east gate for us.
  expect: none
- character: guard
  say: Sell me that armour you're wearing.
  expect: none
- character: smith
  say: I'm parched. Your alehouse is where, exactly?
  expect: point tavern
- character: smith
  say: Which direction's the market from your door?
  expect: point market
- character: smith
  say: The watchtower, is that left or right from here?
  expect: point tower
- character: smith
  say: Any idea where they keep this haunted crypt?
  expect: point crypt
- character: smith
  say: I've got a rotten cough, where's your healer live?
  expect: point alchemist
- character: smith
  say: Just wave your hand in the inn's general direction.
  expect: point tavern
- character: innkeeper
  say: My horse threw a shoe. Whereabouts is Borin's forge?
  expect: point blacksmith
- character: guard
  say: Officer, this marketplace of yours, uphill or downhill?
  expect: point market
- character: smith
  say: Right then, let's have a browse through your stock.
  expect: open_shop
- character: smith
  say: Got any decent weapons on sale today?
  expect: open_shop
- character: smith
  say: Just got paid, so bring out the merchandise.
  expect: open_shop
- character: smith
  say: Mind if I look over your goods?
  expect: open_shop
- character: smith
  say: You've got a customer, Borin. What's on the racks?
  expect: open_shop
- character: innkeeper
  say: What's the kitchen serving tonight? Give me the menu.
  expect: open_shop
- character: innkeeper
  say: Run me through everything you're selling, Marta.
  expect: open_shop
- character: smith
  say: I'm broke. Know of any paying jobs?
  expect: give_quest
- character: smith
  say: Anything troubling you that a hired sword could fix?
  expect: give_quest
- character: smith
  say: Got an errand that wants running?
  expect: give_quest
- character: smith
  say: I'm between adventures and could use some employment.
  expect: give_quest
- character: smith
  say: Hire me, Borin. Whatever needs doing, I'll handle it.
  expect: give_quest
- character: innkeeper
  say: Any chores round here that'd earn me a few coins?
  expect: give_quest
- character: guard
  say: Does the watch have an assignment for a volunteer?
  expect: give_quest
- character: smith
  say: Your stolen cart's been recovered, so that's the job finished.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Those ore thieves are dealt with, so you owe me.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Mission accomplished, Borin, I got it all back.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: That errand you set me? Done and dusted.
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: smith
  say: Your cart's home safe, now how about those forty coppers?
  expect: complete_quest
  state:
    quests:
      stolen_ore: active
    inventory:
      ore: 1
- character: innkeeper
  say: Every last rat down there is dead, Marta.
  expect: complete_quest
  state:
    quests:
      cellar_rats: active
    flags:
      rats_dead: true
- character: innkeeper
  say: Your cellar's clear now, so I'll collect my pay.
  expect: complete_quest
  state:
    quests:
      cellar_rats: active
    flags:
      rats_dead: true
- character: smith
  say: Any chance you'd part with that whetstone for nothing?
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: smith
  say: Toss me a whetstone, would you? My edge is gone.
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: smith
  say: That spare whetstone would really help, may I keep it?
  expect: give_item whetstone
  state:
    quests:
      stolen_ore: active
- character: innkeeper
  say: I'm bleeding here, Marta, let me have one of your potions.
  expect: give_item potion
- character: innkeeper
  say: One of those healing potions would save my life, may I?
  expect: give_item potion
- character: guard
  say: It's pitch black out there, lend us a torch.
  expect: give_item torch
- character: smith
  say: I'm making you a present of my silver locket.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: Hold out your hand, I'm giving you my necklace.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: Have my dagger, Borin, no charge.
  expect: take_item dagger
  state:
    inventory:
      dagger: 1
- character: smith
  say: I've no more use for this torch, you keep it.
  expect: take_item torch
  state:
    inventory:
      torch: 1
- character: innkeeper
  say: Your mother's locket turned up, so I'm returning it.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: innkeeper
  say: Here, Marta, put your lost necklace back round your neck.
  expect: take_item locket
  state:
    inventory:
      locket: 1
- character: smith
  say: Fair enough, a hundred. Consider it bought.
  expect: trade iron_sword
  before:
  - What are you asking for that iron sword?
- character: smith
  say: Sixty it is, then. Count it if you like.
  expect: trade shield
  before:
  - What does the shield cost?
- character: smith
  say: Yeah, alright, I'll pay that.
  expect: trade dagger
  before:
  - What's the price on the dagger?
- character: smith
  say: Ninety-five coppers for the sword, cash in hand, right now.
  expect: trade iron_sword
- character: smith
  say: Here's sixty coppers, that oak shield's coming home with me.
  expect: trade shield
- character: smith
  say: I'm paying twenty-five for that knife, here's the money.
  expect: trade dagger
- character: innkeeper
  say: Two coppers, lovely, pour me one.
  expect: trade ale
  before:
  - What's the ale cost?
- character: innkeeper
  say: That suits me fine, book me in.
  expect: trade room
  before:
  - What's a room cost here?
- character: smith
  say: Grab your hammer and tag along, Borin.
  expect: follow
- character: smith
  say: Stick close behind me, we're heading out.
  expect: follow
- character: smith
  say: I need a bodyguard for a bit, so come along.
  expect: follow
- character: smith
  say: Apron off, Borin, you're travelling with me today.
  expect: follow
- character: smith
  say: From now on, wherever I go, you go.
  expect: follow
- character: guard
  say: You're with me now, soldier, keep pace.
  expect: follow
- character: smith
  say: That's far enough, Borin, I'll carry on alone.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: You've been my shadow long enough, pack it in.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: Park yourself on that bench until I'm back.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: smith
  say: You can head home now, I'll manage without an escort.
  expect: stop_following
  state:
    characters:
      smith:
        following: true
- character: guard
  say: Remain at this corner, Kaelith, I'm continuing solo.
  expect: stop_following
  state:
    characters:
      guard:
        following: true
- character: smith
  say: Could you personally deliver me to that inn? I'll only get lost.
  expect: lead tavern
- character: smith
  say: You go in front and get us to the square.
  expect: lead market
- character: smith
  say: I daren't go alone, so guide me down to that crypt.
  expect: lead crypt
- character: smith
  say: I can barely see straight, bring me round to your healer.
  expect: lead alchemist
- character: smith
  say: Would you mind escorting me up to the watchtower?
  expect: lead tower
- character: guard
  say: March me down to Borin's forge, you first.
  expect: lead blacksmith
- character: guard
  say: Directions are wasted on me, walk me to your pub yourself.
  expect: lead tavern
- character: smith
  say: Someone's cut my purse! Shout for the watch!
  expect: call_guards
- character: smith
  say: There's a man being stabbed outside, we need guards now!
  expect: call_guards
- character: smith
  say: Empty your strongbox or I'll slit your throat.
  expect: call_guards
- character: smith
  say: I'm going to snap both your arms, old man.
  expect: call_guards
- character: innkeeper
  say: That drunk's pulled a knife, Marta, send for some guards!
  expect: call_guards
- character: innkeeper
  say: Pay me, or this place burns with you inside it.
  expect: call_guards
- character: guard
  say: Raiders at the ford! Get your whole garrison out here!
  expect: call_guards
- character: smith
  say: Well, I'd best be getting along. Mind how you go.
  expect: end_conversation
- character: smith
  say: Ta-ra, Borin, my supper's waiting.
  expect: end_conversation
- character: smith
  say: Goodness, it's late, must dash. Bye now.
  expect: end_conversation
- character: smith
  say: Nothing else from me, so long.
  expect: end_conversation
- character: innkeeper
  say: Night night, Marta, I'm off.
  expect: end_conversation
- character: guard
  say: I've kept you long enough. Good day, officer.
  expect: end_conversation
- character: guard
  say: Mind getting this gate unbolted? I'm expected in Highmoor.
  expect: open_gate
- character: guard
  say: My mule and I are waiting, so haul that gate open.
  expect: open_gate
- character: guard
  say: Come on, Kaelith, crack the gate so I can slip out.
  expect: open_gate
- character: guard
  say: I'd like the gate opened, if it's no trouble.
  expect: open_gate
