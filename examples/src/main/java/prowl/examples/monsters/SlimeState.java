package prowl.examples.monsters;

import prowl.fsm.State;
import prowl.fsm.StateContext;

/** A slime's mind: three plain states. They have no fields, so all slimes share them. */
public enum SlimeState implements State<Slime> {
  MOVE {
    @Override
    public void update(Slime slime, StateContext<Slime> context) {
      if (!slime.hasTarget()) {
        slime.wander();
      } else if (!slime.isInRange()) {
        slime.chase(context.dt());
      } else if (!slime.isFacingTarget()) {
        slime.turn();
      } else {
        context.changeState(ATTACK);
      }
    }
  },

  ATTACK {
    @Override
    public void enter(Slime slime, StateContext<Slime> context) {
      slime.strike();
    }

    @Override
    public void update(Slime slime, StateContext<Slime> context) {
      slime.turn();
      if (context.after(1.5)) {
        context.changeState(MOVE);
      }
    }
  },

  DIE {
    @Override
    public void enter(Slime slime, StateContext<Slime> context) {
      slime.dropLoot();
    }

    @Override
    public void update(Slime slime, StateContext<Slime> context) {
      if (context.after(2)) {
        slime.despawn();
      }
    }

    @Override
    public boolean isFinal() {
      return true;
    }
  }
}
