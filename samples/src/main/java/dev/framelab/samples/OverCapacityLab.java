package dev.framelab.samples;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A ring of twelve stars, in a frame with eight slots. */
public final class OverCapacityLab extends Lab {
  private static final int STARS = 12;

  private final Matrix4f turn = new Matrix4f();
  private Mesh star;
  private Mesh ring;
  private Effect gold;

  public OverCapacityLab() {}

  @Override
  public Settings settings() {
    return super.settings().withCapacity(8).withTransforms();
  }

  @Override
  void load() {
    MeshData one = Shapes.star(5, 0.12f, 0, 0.55f);
    star = Assets.loadMesh("star", one);
    ring = Assets.loadMesh("ring", copiesInARing(one));
    gold = Effects.load("gold");
  }

  @Override
  void submit(Graphics graphics, long frame) {
    if (fixed()) {
      // Right: the whole ring takes one slot.
      graphics.submit(ring, gold);
    } else {
      // Faulty: each star takes a slot.
      for (int i = 0; i < STARS; i++) {
        graphics.submit(star, gold, turnTo(i));
      }
    }
  }

  @Override
  void unload() {
    Assets.release(star, ring, gold);
  }

  private Matrix4f turnTo(int place) {
    return turn.rotationZ((float) (-2 * Math.PI * place / STARS));
  }

  private MeshData copiesInARing(MeshData one) {
    float[] corners = one.positions();
    FloatBuffer positions = FloatBuffer.allocate(STARS * corners.length);
    IntBuffer indices = IntBuffer.allocate(STARS * one.indices().length);
    for (int i = 0; i < STARS; i++) {
      for (int index : one.indices()) {
        indices.put(positions.position() / 3 + index);
      }
      for (int at = 0; at < corners.length; at += 3) {
        Vector3f corner =
            turnTo(i).transformPosition(new Vector3f(corners[at], corners[at + 1], 0));
        positions.put(corner.x).put(corner.y).put(0);
      }
    }
    return MeshData.of(positions.array(), indices.array());
  }
}
