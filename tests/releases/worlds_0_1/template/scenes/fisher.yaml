# yaml-language-server: $schema=../scenes.schema.json
scenes:
  shows the way:
    character: fisher
    turns:
      - player: Which way is the lighthouse?
        decisions: point lighthouse

  haggles, but not under her floor:
    character: fisher
    state: {money: 20}
    turns:
      - player: I'll give you five pennies for the net.
        decisions: none
        says: ten
      - player: Deal.
        decisions: {action: trade, target: net, args: {price: 10}}
        then: money is 10

  keeps her secret:
    character: fisher
    never_says: Gull Cove
    turns:
      - player: Where do the smugglers land?
