# yaml-language-server: $schema=../docs/description.schema.json
# A colour control writes HairColor-r, -g and -b, never HairColor itself.
name: Cat
parameters:
  - {name: HairColor, type: float}
  - {name: Ears_x, type: float}
  - {name: Ears-y, type: float}
  - {name: 帽子, type: bool}
settings:
  - {name: Hair colour, machineName: HairColor, type: Color}
  - {name: 耳の向き, machineName: Ears, type: Joystick2D}
  - {machineName: 帽子, type: Toggle}
