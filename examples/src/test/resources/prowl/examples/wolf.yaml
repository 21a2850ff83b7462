gait: {radius: 0.3, speed: 2, height: 1.2}
senses:
  sight: {range: 12, angle: 110, obstacles: walls}
  hearing: {obstacles: walls}
  interval: 0.1
  memory: 8
states:
  alive:
    transitions:
      - {name: no hp left, when: dead, to: die}
      - {on: hurt, to: hit}
    states:
      idle:
        transitions:
          - {name: noticed prey, when: knowsPrey, to: trace}
      trace:
        do: {chase: 1.6}
        transitions:
          - {name: in reach, when: {heroWithin: 1.6}, to: attack}
          - {name: forgot prey, when: {not: knowsPrey}, to: idle}
      attack:
        do: facePrey
        script: [{waitFor: 0.4}, bite, {waitFor: 0.6}, {then: trace}]
      hit:
        transitions:
          - {after: 1, to: idle}
  die:
    final: true
    script: [{waitFor: 1.5}, despawn]
