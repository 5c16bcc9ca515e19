# yaml-language-server: $schema=world.schema.json
# Every .yaml file in this folder is part of the world, but for those under scenes/.
name: Saltmarsh
description: a fishing town on a cold coast
currency: pennies

history: |
  The sea wall was built ninety years ago, after a flood took the old harbour.

places:
  docks: {name: the docks, description: down the steps, aliases: [harbour]}
  lighthouse: {name: the lighthouse, description: out on the point}

items:
  net: {name: fishing net, price: 12, floor: 9}
  oar: {name: carved oar}

quests:
  lost_oar:
    name: The Lost Oar
    request: find your carved oar, which washed away below the lighthouse
    done_when: inventory.oar
    reward: {money: 5}
