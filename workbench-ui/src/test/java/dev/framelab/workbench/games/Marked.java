package dev.framelab.workbench.games;

import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.input.Keys;
import dev.framelab.engine.profile.Counter;
import dev.framelab.engine.profile.Profile;
import dev.framelab.engine.profile.Zone;
import java.util.stream.IntStream;

/** Uses zones and counters in every way, right and wrong. Its frame 30 passes every limit. */
@SuppressWarnings("try")
public final class Marked implements Game {
  public static final String ODD_NAME = "=<b>a|b</b>,\"é\"";

  private static final Zone UPDATE = Profile.zone("update");
  private static final Zone ODD = Profile.zone(ODD_NAME);
  private static final Zone LEAKY = Profile.zone("leaky");
  private static final Zone JOB = Profile.zone("job");
  private static final Counter ENEMIES = Profile.counter("enemies");

  private final String[] many =
      IntStream.range(0, 600).mapToObj(i -> "name " + i).toArray(String[]::new);
  private final Thread loader = new Thread(() -> JOB.open().close(), "loader");
  private int frame;

  @Override
  public void initialise(Application application) {
    Profile.zone("start").open().close();
  }

  @Override
  public void input(Keys keys) {
    try (Zone zone = UPDATE.open()) {
      recurse(3);
    }
    ENEMIES.set(frame % 13);
  }

  @Override
  public void submit(Graphics graphics) {
    if (frame == 2) {
      runLoader();
    } else if (frame == 20) {
      Profile.zone("late").open().close();
      Profile.counter("late").set(-0.5);
    } else if (frame == 25) {
      LEAKY.open();
      ODD.close();
    } else if (frame == 30) {
      for (int i = 0; i < 20_000; i++) {
        JOB.open().close();
      }
      for (String name : many) {
        Profile.zone(name).open().close();
      }
    }
    frame++;
  }

  @Override
  public void cleanUp() {
    Profile.zone("start").open().close();
  }

  private void runLoader() {
    loader.start();
    try {
      loader.join();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void recurse(int depth) {
    try (Zone zone = ODD.open()) {
      if (depth > 1) {
        recurse(depth - 1);
      }
    }
  }
}
