package dev.framelab.samples;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.scene.GameObject;
import java.util.Arrays;

/**
 * Actors of one kind, all made at the start, so that spawning and destroying allocate nothing. The
 * living ones are at the front of the array, and the rest wait behind them.
 */
final class Pool {
  private final Actor[] actors;
  private int size;

  Pool(int capacity, Mesh mesh, Effect effect) {
    actors = new Actor[capacity];
    Arrays.setAll(actors, i -> new Actor(new GameObject(mesh, effect)));
  }

  /** Brings an actor to life. A full pool reuses its last one, so a frame can never overflow. */
  Actor spawn(float x, float y) {
    size = Math.min(size + 1, actors.length);
    Actor actor = actors[size - 1];
    actor.reset(x, y);
    return actor;
  }

  /** The last living actor fills the gap, so a loop that destroys must run backwards. */
  void destroy(int index) {
    Actor destroyed = actors[index];
    actors[index] = actors[--size];
    actors[size] = destroyed;
  }

  /** Destroys those whose life ended in the step before, and moves the others. */
  void step(float seconds) {
    for (int i = size - 1; i >= 0; i--) {
      if (actors[i].isOver()) {
        destroy(i);
      } else {
        actors[i].step(seconds);
      }
    }
  }

  void clear() {
    size = 0;
  }

  int size() {
    return size;
  }

  Actor get(int index) {
    return actors[index];
  }
}
