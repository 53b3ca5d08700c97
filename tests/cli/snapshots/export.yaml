schemaVersion: 1
name: Fox
parameters:
  - {name: GestureLeft, type: float}
  - {name: Hat, type: bool, default: 1}
  - {name: Scarf, type: float}
  - {name: Outfit, type: int}
  - {name: Fur-r, type: float, default: 1}
  - {name: Fur-g, type: float, default: 0.5}
  - {name: Fur-b, type: float}
  - {name: TailSmoothed, type: float, curveControlled: true}
  - {name: "#Compass", type: bool}
settings:
  - {name: Hat, machineName: Hat, type: Toggle, default: 1}
  - {name: Scarf, machineName: Scarf, type: Toggle, default: 0}
  - {name: Outfit, machineName: Outfit, type: Dropdown, options: [Casual, Formal, Pyjamas], default: 0}
  - {name: Fur colour, machineName: Fur, type: Color, default: [1, 0.5, 0]}
  - {name: Compass, machineName: "#Compass", type: Toggle, default: 0}
