package dev.framelab.probes.memory.layout;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.layout.CppType.ArrayOf;
import dev.framelab.probes.memory.layout.CppType.Struct;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The C++ budgets of the sample games. */
public final class CourseBudgets {
  private CourseBudgets() {}

  private static final String INFERRED = "The members are inferred from a description.";
  private static final String RESERVED =
      "This assumes that the vector was reserved for exactly 99 pairs; a grown one holds more.";

  /** The budget of a sample. Any other game borrows the types of {@code rectangle-triangle}. */
  public static CppBudget forGame(GameShape game) {
    return forGame(game, Config.DEBUG);
  }

  public static CppBudget forGame(GameShape game, Config config) {
    return sample(game).budget(config);
  }

  /** The member lists behind {@link #forGame}, for those sizes that have one. */
  public static Map<SizedType, Struct> memberLists(GameShape game) {
    return Collections.unmodifiableMap(sample(game).lists);
  }

  /** The render state that every sample's effect holds. */
  public static Struct renderState() {
    return CourseTypes.RENDER_STATE;
  }

  /** What a sample's frame keeps on the heap: empty unless its pairs are in a vector. */
  public static Optional<ArrayOf> frameHeap(GameShape game) {
    return Optional.ofNullable(sample(game).heap);
  }

  private static Sample sample(GameShape game) {
    Sample sample = new Sample();
    if (game.name().equals("lit-scene") || game.name().equals("starfall")) {
      sample.note("No C++ sizes are given for this sample. Give --cpp to use your own C++.");
      return sample;
    }
    if (game.hasTints()) { // No sample's C++ engine has tints, whatever the game is called.
      usersGame(sample, game);
      return sample;
    }
    switch (game.name()) {
      case "rectangle-triangle", "empty" -> rectangleTriangle(sample);
      case "effect-swap" -> {
        sample.stated(SizedType.MESH, 32, 16).stated(SizedType.EFFECT, 48, 20);
        sample.members(SizedType.ENTRY, CourseTypes.PAIR, "").frame(CourseTypes.SWAP_FRAME, "");
      }
      case "pulsing-background" -> pulsingBackground(sample);
      case "two-slots" -> {
        sample.members(SizedType.MESH, CourseTypes.SLOTS_MESH, INFERRED);
        sample.stated(SizedType.EFFECT, 16, 20);
        sample.members(SizedType.ENTRY, CourseTypes.SLOTS_PAIR, INFERRED);
        sample.frame(CourseTypes.SLOTS_FRAME, INFERRED + " The colour is a pointer.");
      }
      case "house-and-moon" -> {
        sample.assets(CourseTypes.HOUSE_MESH, CourseTypes.HOUSE_EFFECT);
        sample.note(
            "These C++ sizes are from before the assets had reference counts, which the Java"
                + " assets have. No frame size is given for that engine.");
      }
      case "pixel-hero" -> {
        sample.assets(CourseTypes.HERO_MESH, CourseTypes.HERO_EFFECT);
        sample.stated(SizedType.FRAME, 424, 292);
        sample.note("The frame's members are not known, so neither is the size of one entry.");
      }
      case "camera-and-player", "crowd" -> {
        sample.assets(CourseTypes.HERO_MESH, CourseTypes.HERO_EFFECT);
        sample.members(SizedType.ENTRY, CourseTypes.DRAW_CALL, "");
        sample.note("Only the size of one entry is given for this engine's frames.");
      }
      default -> usersGame(sample, game);
    }
    return sample;
  }

  private static void rectangleTriangle(Sample sample) {
    sample.assets(CourseTypes.RECTANGLE_MESH, CourseTypes.RECTANGLE_EFFECT);
    sample.members(SizedType.ENTRY, CourseTypes.PAIR, "").frame(CourseTypes.RECTANGLE_FRAME, "");
  }

  private static void pulsingBackground(Sample sample) {
    sample.assets(CourseTypes.PULSING_MESH, CourseTypes.PULSING_EFFECT);
    sample.members(SizedType.ENTRY, CourseTypes.PULSING_PAIR, "");
    ArrayOf heap = new ArrayOf(CourseTypes.PULSING_PAIR, CourseTypes.PULSING_CAPACITY);
    sample.heap = heap;
    sample.lists.put(SizedType.FRAME, CourseTypes.PULSING_FRAME);
    sample.sizes.put(
        SizedType.FRAME,
        build -> CourseSizes.frameWithHeap(CourseTypes.PULSING_FRAME, heap, build, RESERVED));
    sample.note("The C++ frame keeps its pairs in a std::vector, on the heap. " + RESERVED);
  }

  private static void usersGame(Sample sample, GameShape game) {
    Struct entry = game.hasTransforms() ? CourseTypes.DRAW_CALL : CourseTypes.PAIR;
    String entries = game.hasTransforms() ? " and a transform in each entry" : "";
    if (game.hasTints()) {
      entry = CourseTypes.TINTED_DRAW_CALL;
      entries = " and a transform and a tint in each entry";
    }
    sample.assets(CourseTypes.RECTANGLE_MESH, CourseTypes.RECTANGLE_EFFECT);
    sample.members(SizedType.ENTRY, entry, "");
    sample.frame(CourseTypes.countedFrame(entry, game.capacity()), "");
    sample.note(
        "This game has no C++ budget of its own, so these are rectangle-triangle's types, with this game's capacity of %s%s. Give --cpp to use your own C++."
            .formatted(Figures.count(game.capacity()), entries));
  }

  /** Collects one sample's sizes, each as a function of the build. */
  private static final class Sample {
    private final Map<SizedType, Function<Build, Size>> sizes = new EnumMap<>(SizedType.class);
    private final Map<SizedType, Struct> lists = new EnumMap<>(SizedType.class);
    private final List<String> notes = new ArrayList<>();
    private @Nullable ArrayOf heap;

    void note(String note) {
      notes.add(note);
    }

    void assets(Struct mesh, Struct effect) {
      members(SizedType.MESH, mesh, "").members(SizedType.EFFECT, effect, "");
    }

    Sample members(SizedType type, Struct struct, String note) {
      lists.put(type, struct);
      sizes.put(type, build -> CourseSizes.of(struct, build, note));
      return this;
    }

    void frame(Struct frame, String note) {
      lists.put(SizedType.FRAME, frame);
      sizes.put(SizedType.FRAME, build -> CourseSizes.frame(frame, build, note));
    }

    Sample stated(SizedType type, long x64, long x86) {
      sizes.put(type, build -> CourseSizes.stated(build.target() == Target.X64 ? x64 : x86));
      return this;
    }

    CppBudget budget(Config config) {
      Map<Target, Map<SizedType, Size>> byTarget = new EnumMap<>(Target.class);
      for (Target target : Target.values()) {
        Map<SizedType, Size> byType = new EnumMap<>(SizedType.class);
        sizes.forEach((type, size) -> byType.put(type, size.apply(new Build(target, config))));
        Size frame = byType.get(SizedType.FRAME);
        if (frame != null) {
          byType.put(SizedType.FRAMES, frame.twice());
        }
        byTarget.put(target, Collections.unmodifiableMap(byType));
      }
      String builds = "C++ sizes are for MSVC %s builds: Direct3D on x64, OpenGL on x86.";
      List<String> all =
          Stream.concat(Stream.of(builds.formatted(config.label())), notes.stream()).toList();
      return new CppBudget(all, Collections.unmodifiableMap(byTarget), null);
    }
  }
}
