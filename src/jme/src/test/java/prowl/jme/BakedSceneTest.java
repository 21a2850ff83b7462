package prowl.jme;

import prowl.collision.CollisionWorld;

class BakedSceneTest extends Scenes {
  private CollisionWorld baked = SceneWorld.bake(occluders);

  @Override
  void changed() {
    baked = SceneWorld.bake(occluders);
  }

  @Override
  protected CollisionWorld world() {
    return baked;
  }
}
