characters:
  quartermaster:
    name: Imre Voss
    role: the quartermaster
    personality: tired, precise and fond of regulations
    samples:
      - player: Busy shift?
        reply: Three ships in and one manifest. Make it quick.
    location: hangar
    actions: [point, open_shop, trade, set_lights, release_prisoner, end_conversation]
    sells: [cell]
    secrets:
      leak:
        text: The commander ignored three warnings before the reactor leak.
        when: trust >= 5
        words: [ignored three warnings, ignored the warnings]
    voice: en_US-norman-medium
