package dev.framelab.probes.run.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Scopes;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.sizes.TypeFacts;
import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.run.analysis.ReportedSizes.Row;
import dev.framelab.probes.run.model.Program;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a project's layouts for one target against the sizes that a running program reported. */
final class LayoutCheck {
  /** Each compiler spells these in its own way, and the layouts' names have none of them. */
  private static final Pattern SPELLING =
      Pattern.compile("[({`]anonymous([ -]namespace)?[)}']::|\\b(class|struct|union) |\\s");

  private final CppBudget project;
  private final CppFacts facts;
  private final Target target;
  private final List<TypeFacts> types;

  /** How the program's build differs from the one that the layouts are for, as clauses. */
  private final List<String> otherBuild = new ArrayList<>();

  LayoutCheck(CppBudget project, Target target, Program.Build build, Machine machine) {
    this.project = project;
    this.target = target;
    facts = requireNonNullElse(project.facts(), CppFacts.NONE);
    types = facts.types().stream().filter(type -> type.target() == target).toList();
    if (!machine.os().startsWith("Windows")) {
      otherBuild.add(
          "it is for %s, so it may lack the members that Windows needs".formatted(machine.os()));
    }
    String api = machine.api();
    if (!api.isEmpty() && !api.startsWith(target.graphicsApi())) {
      otherBuild.add("it draws with %s and not %s".formatted(api, target.graphicsApi()));
    }
    if (!build.microsoft()) {
      otherBuild.add(
          "its compiler, %s, has other layout rules and library types than MSVC"
              .formatted(build.compiler()));
    }
    if (facts.config() != null && !facts.config().equals(build.config())) {
      otherBuild.add("it is a %s build and not %s".formatted(build.config(), facts.config()));
    }
  }

  String layoutBuild() {
    return ("MSVC " + target.label() + " " + requireNonNullElse(facts.config(), "")).strip();
  }

  /** Says which build the layouts are for, and whether that is the program's. */
  String note() {
    String from =
        "The layouts were worked out from the source of %s, for %s"
            .formatted(requireNonNullElse(facts.project(), "the project"), layoutBuild());
    return otherBuild.isEmpty()
        ? from + "."
        : "%s. The program is another build: %s. So even where a size agrees, its members may lie elsewhere in the program."
            .formatted(from, String.join("; ", otherBuild));
  }

  /**
   * Says how to get the layouts of those types that the project gave none for, if there are any.
   */
  Optional<String> noteOnMissing(List<Row> rows) {
    List<String> missing =
        rows.stream()
            .filter(row -> typeOf(row) == null)
            .map(row -> Scopes.strip(row.type()))
            .toList();
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "No layout was worked out for %s. To add a type, name it under Options in the memory lab, or give --cpp and --type."
                .formatted(Figures.list(missing)));
  }

  private @Nullable TypeFacts typeOf(Row row) {
    return types.stream()
        .filter(one -> key(one.name()).equals(key(row.type())))
        .findFirst()
        .orElse(null);
  }

  Row checked(Row row) {
    TypeFacts type = typeOf(row);
    if (type == null) {
      return row;
    }
    Long bytes = type.bytes();
    String note = "";
    if (bytes == null) {
      note = "Its layout is unverified: " + type.note() + ".";
    } else if (bytes != row.bytes()) {
      note =
          otherBuild.isEmpty()
              ? "The likely cause is that the program was built before the source last changed, or with other settings. Build it again."
              : "The likely cause is that the program is another build: "
                  + String.join("; ", otherBuild)
                  + ".";
    }
    return new Row(row.type(), row.kind(), row.bytes(), row.alive(), bytes, note);
  }

  /** The target's layouts. A type that differs loses its size, and so does all that contains it. */
  CppBudget layouts(List<Row> checked) {
    Map<String, String> doubts = doubts(checked);
    Map<SizedType, Size> sizes = new EnumMap<>(SizedType.class);
    sizes.putAll(project.sizes().getOrDefault(target, Map.of()));
    boolean frameInDoubt =
        Stream.of(SizedType.FRAME, SizedType.ENTRY)
            .anyMatch(part -> sizes.containsKey(part) && inDoubt(sizes.get(part), doubts));
    sizes.values().removeIf(size -> inDoubt(size, doubts));
    List<String> leftOut = new ArrayList<>(facts.leftOut());
    if (frameInDoubt) {
      sizes.keySet().removeAll(List.of(SizedType.FRAME, SizedType.FRAMES));
      leftOut.add(
          0, "The frame's budget, since it depends on a size that the program contradicts.");
    }
    CppFacts kept =
        new CppFacts(
            types.stream().map(type -> doubted(type, doubts)).toList(),
            facts.frames().stream().filter(one -> one.target() == target && !frameInDoubt).toList(),
            leftOut,
            facts.knownSettings().stream().filter(group -> group.target() == target).toList(),
            facts.config(),
            facts.project());
    return new CppBudget(project.notes(), Map.of(target, sizes), kept);
  }

  /** Why each type is in doubt, by its {@link #key}. */
  private Map<String, String> doubts(List<Row> checked) {
    Map<String, String> doubts = new LinkedHashMap<>();
    for (Row row : checked) {
      Long layoutBytes = row.layoutBytes();
      if (layoutBytes != null && layoutBytes != row.bytes()) {
        doubts.put(
            key(row.type()),
            "The running program reports %s, but the members add up to %s"
                .formatted(Figures.count(row.bytes(), "byte"), Figures.count(layoutBytes)));
      }
    }
    for (int known = 0; known < doubts.size(); ) {
      known = doubts.size();
      for (TypeFacts type : types) {
        Optional.ofNullable(type.members())
            .flatMap(members -> doubtedPart(members.rows(), doubts))
            .map(part -> "It contains " + part + ", whose size is in doubt")
            .ifPresent(why -> doubts.putIfAbsent(key(type.name()), why));
      }
    }
    return doubts;
  }

  private static boolean inDoubt(Size size, Map<String, String> doubts) {
    return size.maps().stream()
        .anyMatch(
            map ->
                doubts.containsKey(key(map.name()))
                    || doubtedPart(map.spans(), doubts).isPresent());
  }

  /** A doubted type that one of these members holds by value, at any depth. */
  private static Optional<String> doubtedPart(
      List<ByteMap.Span> spans, Map<String, String> doubts) {
    for (ByteMap.Span span : spans) {
      Optional<String> part =
          doubts.keySet().stream()
              .filter(name -> holdsByValue(span.type(), name))
              .findFirst()
              .or(() -> doubtedPart(span.parts(), doubts));
      if (part.isPresent()) {
        return part;
      }
    }
    return Optional.empty();
  }

  /** A member's type may be spelled without its namespaces, so only the last name is looked for. */
  private static boolean holdsByValue(String memberType, String name) {
    String bare = name.replaceFirst("<.*", "").replaceFirst(".*::", "");
    return Pattern.compile("\\b" + Pattern.quote(bare) + "\\b(?!::|\\s*(const\\s*)?[*&])")
        .matcher(memberType)
        .find();
  }

  private static TypeFacts doubted(TypeFacts type, Map<String, String> doubts) {
    String why = doubts.get(key(type.name()));
    return why == null
        ? type
        : new TypeFacts(type.name(), type.role(), type.target(), type.place(), null, why, null);
  }

  private static String key(String type) {
    return SPELLING.matcher(type).replaceAll("");
  }
}
