package dev.framelab.probes.memory.layout;

import static dev.framelab.probes.memory.layout.CourseTypes.CLEAR_COLOUR;
import static dev.framelab.probes.memory.layout.CourseTypes.FRAGMENT_SHADER;
import static dev.framelab.probes.memory.layout.CourseTypes.PAIR;
import static dev.framelab.probes.memory.layout.CourseTypes.PROGRAM;
import static dev.framelab.probes.memory.layout.CourseTypes.REFERENCES;
import static dev.framelab.probes.memory.layout.CourseTypes.STATE;
import static dev.framelab.probes.memory.layout.CourseTypes.UINT16;
import static dev.framelab.probes.memory.layout.CourseTypes.UINT32;
import static dev.framelab.probes.memory.layout.CourseTypes.VERTEX_SHADER;
import static dev.framelab.probes.memory.layout.CourseTypes.effect;
import static dev.framelab.probes.memory.layout.CourseTypes.frame;
import static dev.framelab.probes.memory.layout.CourseTypes.mesh;
import static dev.framelab.probes.memory.layout.CourseTypes.pairs;

import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.PointerSized;
import dev.framelab.probes.memory.layout.CppType.Struct;
import java.util.List;

/** The member list behind each row of sizes.tsv. */
public final class SizeTable {
  private SizeTable() {}

  public static final String RESOURCE = "/dev/framelab/probes/memory/layout/sizes.tsv";

  private static final Member SHORT = Member.of(UINT16, "count");
  private static final Member HANDLE = Member.of(UINT32, "handle");
  private static final Struct HERO_FRAME =
      frame(CLEAR_COLOUR, pairs(PAIR, 16), Member.of(new PointerSized("size_t"), "count"));

  public static Struct struct(String row) {
    return switch (row) {
      case "FrameConstants" -> CourseTypes.FRAME_CONSTANTS;
      case "rectangle_triangle::Mesh" -> CourseTypes.RECTANGLE_MESH;
      case "rectangle_triangle::MeshShortCounts" -> mesh(List.of(SHORT, SHORT, REFERENCES));
      case "rectangle_triangle::Effect" -> CourseTypes.RECTANGLE_EFFECT;
      case "rectangle_triangle::State", "pixel_hero::State" -> holding(CourseTypes.RENDER_STATE);
      case "rectangle_triangle::PairArray" -> holding(new ArrayOf(PAIR, 100));
      case "rectangle_triangle::Frame" -> CourseTypes.RECTANGLE_FRAME;
      case "rectangle_triangle::BothFrames" -> holding(new ArrayOf(CourseTypes.RECTANGLE_FRAME, 2));
      case "effect_swap::Mesh", "pixel_hero::MeshA04" -> CourseTypes.HERO_MESH;
      case "effect_swap::Effect" -> effect(HANDLE, HANDLE, STATE, PROGRAM, REFERENCES);
      case "effect_swap::Frame" -> CourseTypes.SWAP_FRAME;
      case "pulsing_background::Mesh" -> CourseTypes.PULSING_MESH;
      case "pulsing_background::Effect" -> CourseTypes.PULSING_EFFECT;
      case "pulsing_background::Element" -> holding(CourseTypes.PULSING_PAIR);
      case "pulsing_background::Frame" -> CourseTypes.PULSING_FRAME;
      case "pulsing_background::FramePlus99" ->
          Struct.of(
              row,
              Member.of(CourseTypes.PULSING_FRAME, "frame"),
              pairs(CourseTypes.PULSING_PAIR, 99));
      case "two_slots::Geometry" -> CourseTypes.SLOTS_MESH;
      case "two_slots::Effect" -> effect(HANDLE, HANDLE, HANDLE, PROGRAM, REFERENCES);
      case "two_slots::RenderingPair" -> holding(CourseTypes.SLOTS_PAIR);
      case "two_slots::Frame" -> CourseTypes.SLOTS_FRAME;
      case "two_slots::BothFrames" -> holding(new ArrayOf(CourseTypes.SLOTS_FRAME, 2));
      case "pixel_hero::EffectA03" -> CourseTypes.HOUSE_EFFECT;
      case "pixel_hero::EffectA03Before" -> effect(VERTEX_SHADER, FRAGMENT_SHADER, STATE, PROGRAM);
      case "pixel_hero::MeshA03" -> CourseTypes.HOUSE_MESH;
      case "pixel_hero::MeshA04BadOrder" -> mesh(List.of(SHORT), REFERENCES);
      case "pixel_hero::EffectA04" -> CourseTypes.HERO_EFFECT;
      case "pixel_hero::EffectA04IdLast" ->
          effect(
              VERTEX_SHADER.onlyOn(Target.X64),
              FRAGMENT_SHADER.onlyOn(Target.X64),
              STATE,
              REFERENCES,
              PROGRAM);
      case "pixel_hero::Frame" -> HERO_FRAME;
      case "pixel_hero::BothFrames" -> holding(new ArrayOf(HERO_FRAME, 2));
      case "pixel_hero::DrawConstants" -> holding(CourseTypes.MATRIX);
      case "pixel_hero::DrawCall" -> CourseTypes.DRAW_CALL;
      default -> throw new IllegalArgumentException(row);
    };
  }

  public static Target target(String id) {
    return id.equals("x64") ? Target.X64 : Target.X86;
  }

  private static Struct holding(CppType type) {
    return Struct.of("Holder", Member.of(type, "held"));
  }
}
