# Every key of the format, across this file and its include.
name: ogre
include: brute.yaml
stats: {hp: 40}
senses:
  detecting: [players]
  sight:
    range: 12
    angle: 110
    loseSightRange: 14
    gain: 2
    obstacles: walls
    extraCones:
      - {range: 2, angle: 360, loseSightRange: 3, gain: 4}
  hearing: {obstacles: [walls]}
  interval: 0.1
  maxVisible: 4
  eyeHeight: 0
  memory: 8
  maxRemembered: 3
  awareness:
    rise: 0.5
    fall: 4
    hearingGain: 0.7
    suspicious: {from: 0.05, untilBelow: 0.02}
    alerted: {from: 0.15, untilBelow: 0.08}
  focus: {threatHalfLife: 10, hold: 2, margin: 0.2, damageGain: 3}
  attitudes: [hostile, neutral, friendly]
gait:
  speed: 3
tree: ogre.tree
skills:
  table: ogre.csv
  rangeScale: 0.5
  noise: 0.3
  repeatPenalty: 1
  minimumScore: -50
  switchMargin: 0.1
  drawAbove: 0.5
  pickBest: false
  compensation: false
  rules:
    - {skill: stomp, veto: {healthBelow: 0.2}}
    - {skill: club, base: 0.5}
    - {consider: health, curve: {linear: [0, 1]}, inverted: true, weight: 2}
    - {consider: preyDistance, curve: {power: [9, 0, 2]}, weightBy: Damage}
    - {multiplyBy: stamina, curve: {logistic: [0.5, 4]}}
    - {multiplyBy: awareness, curve: {through: [0, 0.5, 1, 1]}}
states:
  alive:
    onSignal: {hurt: {callAllies: 5}}
    transitions:
      - {when: dead, name: no hp left, to: die, forced: true}
      - {on: hurt, to: stunned}
    states:
      idle:
        do: {wander: {range: 2, pace: 0.5}}
        keepFormation: {shape: wedge, spacing: 1.5, squad: 3}
        transitions:
          - {when: {all: [knowsPrey, {any: [alerted, {not: hasArrived}]}]}, to: hunt}
      hunt:
        do: {chase: 4}
        onSuccess: roar
        onFailure: idle
      roar:
        uninterruptible: true
        onEnter: {makeNoise: 6}
        onExit: [stop]
        script:
          - waitFor: uniform,0.2,0.6
          - waitUntil: knowsPrey
          - then: fight
      fight:
        do: tree
        transitions:
          - {after: 4, to: rest}
      rest:
        script: [{waitFor: stamina}, {then: hunt}]
      stunned:
        interrupting: true
        script: [{waitFor: 0.5}, resume]
  die:
    final: true
    script: [{waitFor: 1}, despawn]
