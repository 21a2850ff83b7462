gait:
  radius: 0.4
  speed: 1
  height: 2
  topSpeed: 5
  acceleration: 9
  turnRate: 200
  priority: 3
  mask: walls
  avoiding: [water]
  squeezing: true
  dodging: false
  fourWayMoves: false
  animatedLinks: true
