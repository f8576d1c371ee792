package dev.framelab.probes.run.model;

import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A made-up run whose assets hold others. Two materials share the texture and the effect, and a
 * model holds 50 meshes and a material of its own. The game holds the texture too.
 */
public final class HoldingRun {
  public static final int EFFECT = 1;
  public static final int TEXTURE = 2;
  public static final int BRICK = 3;
  public static final int MOSS = 4;
  public static final int FIRST_PART = 5;
  public static final int PARTS = 50;
  public static final int SKIN = FIRST_PART + PARTS;
  public static final int PAINT = SKIN + 1;
  public static final int MODEL = PAINT + 1;

  private final ScriptedRun script =
      new ScriptedRun(new Measurement(0, 2, false, List.of()), "game");
  public final Recording recording = script.recording;

  /** It has shown frame 0. */
  public HoldingRun(String textureName) {
    recording.counted(EFFECT, new Count(0, 2, 0, 0, 3, 2));
    load(
        TEXTURE, textureName, "texture", 1_364, null, AssetLinks.NONE, new Count(0, 3, 1, 0, 3, 2));
    AssetLinks tiled = new AssetLinks(List.of(EFFECT, TEXTURE), false);
    load(BRICK, "brick", "material", 32, null, tiled, new Count(0, 3, 1, 1, 3));
    load(MOSS, "moss", "material", 32, null, tiled, new Count(0, 1, 1, 0, 1));
    AssetLinks part = new AssetLinks(List.of(), true);
    Count held = new Count(0, 1, 0, 0, 2, 1);
    List<Integer> parts = new ArrayList<>(List.of(PAINT));
    for (int id = FIRST_PART; id < SKIN; id++) {
      load(id, "limb " + id, "mesh", 100, 12L, part, held);
      parts.add(id);
    }
    load(SKIN, "skin", "texture", 84, null, part, held);
    load(PAINT, "paint", "material", 32, null, new AssetLinks(List.of(SKIN), true), held);
    load(MODEL, "robot", "model", 0, null, new AssetLinks(parts, false), new Count(0, 1, 1, 0, 1));
    nextFrame();
  }

  public void nextFrame() {
    script.frame(0, 3, 0);
  }

  public Analysis analysis() {
    return script.analysis(Budgets.NONE);
  }

  /** Ends the run after its clean-up. */
  public Analysis ended() {
    nextFrame();
    recording.ended(new Ended(Ended.Ending.FINISHED, "", "", true, 0));
    return analysis();
  }

  private void load(
      int id,
      String name,
      String kind,
      long bytes,
      @Nullable Long triangles,
      AssetLinks links,
      Count count) {
    String site = "Game.java:" + Math.min(id, FIRST_PART);
    recording.loaded(
        new LoadedAsset(id, name, kind, "", bytes, site, 0, "application", null, triangles), 0);
    recording.linked(id, links);
    recording.counted(id, count);
  }
}
