package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.profile.Counter;
import dev.framelab.engine.profile.Profile;
import dev.framelab.engine.profile.Zone;
import dev.framelab.engine.scene.GameObject;
import dev.framelab.engine.scene.RigidBody;
import java.util.List;
import java.util.Random;

/**
 * Many objects over four meshes and four effects. Neighbours in the frame share neither, which is
 * the worst order for a renderer that binds for every draw.
 */
@SuppressWarnings("try") // A zone's variable is there only to be closed.
public final class Crowd implements Game {
  private static final List<String> COLOURS = List.of("violet", "gold", "coral", "mint");
  private static final float EDGE = 0.95f;

  // Each zone holds a whole loop. One for each object would take longer than the object does.
  private static final Zone MOVE = Profile.zone("move");
  private static final Zone BOUNCE = Profile.zone("bounce");
  private static final Zone PREDICT = Profile.zone("predict");
  private static final Counter BOUNCES = Profile.counter("bounces");

  private final GameObject[] objects =
      new GameObject[Integer.getInteger(Sample.OBJECTS_PROPERTY, 1000)];
  private final Mesh[] meshes = new Mesh[4];
  private final Effect[] effects = new Effect[4];
  private int bounces;

  public Crowd() {}

  @Override
  public Settings settings() {
    return Settings.defaults().withTitle("Crowd").withCapacity(objects.length).withTransforms();
  }

  @Override
  public void initialise(Application application) {
    float radius = Math.min(0.15f, 0.8f / (float) Math.sqrt(objects.length));
    meshes[0] = Assets.loadMesh("triangle", Shapes.polygon(3, radius, 0, 0));
    meshes[1] = Assets.loadMesh("square", Shapes.polygon(4, radius, 0, 0));
    meshes[2] = Assets.loadMesh("hexagon", Shapes.polygon(6, radius, 0, 0));
    meshes[3] = Assets.loadMesh("star", Shapes.star(4, radius, 0, 0));
    for (int i = 0; i < effects.length; i++) {
      effects[i] = Effects.load(COLOURS.get(i), RenderState.DEPTH_TEST, RenderState.DEPTH_WRITE);
    }
    Random random = new Random(1);
    for (int i = 0; i < objects.length; i++) {
      objects[i] = new GameObject(meshes[i % 4], effects[(i + i / 4) % 4]);
      RigidBody body = objects[i].body();
      body.position().set(spread(random, EDGE), spread(random, EDGE), spread(random, EDGE));
      body.velocity().set(spread(random, 0.25f), spread(random, 0.25f), 0);
      body.angularVelocity().set(0, 0, spread(random, 3));
    }
  }

  @Override
  public void step(float seconds) {
    try (Zone zone = MOVE.open()) {
      for (GameObject object : objects) {
        object.body().step(seconds);
      }
    }
    try (Zone zone = BOUNCE.open()) {
      bounces = 0;
      for (GameObject object : objects) {
        RigidBody body = object.body();
        body.velocity().x = bounce(body.position().x, body.velocity().x);
        body.velocity().y = bounce(body.position().y, body.velocity().y);
      }
    }
    BOUNCES.set(bounces);
  }

  @Override
  public void submit(Graphics graphics) {
    graphics.submitClearColour(0.08f, 0.08f, 0.12f);
    graphics.submitSquareView();
    try (Zone zone = PREDICT.open()) {
      for (GameObject object : objects) {
        graphics.submit(object);
      }
    }
  }

  @Override
  public void cleanUp() {
    Assets.release(meshes);
    Assets.release(effects);
  }

  private static float spread(Random random, float most) {
    return random.nextFloat(-most, most);
  }

  private float bounce(float position, float velocity) {
    boolean leaving = Math.abs(position) > EDGE && position * velocity > 0;
    bounces += leaving ? 1 : 0;
    return leaving ? -velocity : velocity;
  }
}
