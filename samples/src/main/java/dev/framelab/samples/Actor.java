package dev.framelab.samples;

import dev.framelab.engine.scene.GameObject;
import org.joml.Vector3f;

/** A game object that lives for a set time. A {@link Pool} uses each one over and over. */
final class Actor {
  final GameObject object;
  final Vector3f position;
  final Vector3f velocity;
  float age;
  float lifetime;

  /** For a blast: how many meteors in a row led to it. */
  int chain;

  Actor(GameObject object) {
    this.object = object;
    object.setScale(1); // An object allocates when its scale or tint is first set, so do that now.
    position = object.body().position();
    velocity = object.body().velocity();
  }

  /** Forgets its last life. Whatever this leaves out would be inherited by the next. */
  void reset(float x, float y) {
    position.set(x, y, 0);
    velocity.zero();
    object.body().acceleration().zero();
    object.body().orientation().identity();
    age = 0;
    lifetime = 0;
    chain = 0;
  }

  /** Turns its +x towards a place, and flies there. Its life ends as it arrives. */
  void flyTo(float x, float y, float speed) {
    float angle = (float) Math.atan2(y - position.y, x - position.x);
    object.body().orientation().rotationZ(angle);
    velocity.set(speed, 0, 0).rotateZ(angle);
    lifetime = position.distance(x, y, 0) / speed;
  }

  /** Its last step is cut short, so that it stops exactly where it was sent. */
  void step(float seconds) {
    object.body().step(Math.min(seconds, lifetime - age));
    age += seconds;
  }

  /** Goes from 0 to 1 over its life. */
  float progress() {
    return isOver() ? 1 : age / lifetime;
  }

  boolean isOver() {
    return age > lifetime;
  }
}
