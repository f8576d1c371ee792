package dev.framelab.probes.memory.clang;

import dev.framelab.probes.memory.clang.Declaration.Kind;
import dev.framelab.probes.memory.clang.Directives.Definition;
import dev.framelab.probes.memory.clang.Directives.Group;
import dev.framelab.probes.memory.clang.Measurement.Unverified;
import dev.framelab.probes.memory.clang.Preprocessed.Missing;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds layouts that may be wrong although clang saw no error: those that turn on a macro which the
 * real build would have, from a header that is missing here or from the project's settings.
 */
final class SilentDoubts {
  private static final Pattern PLATFORM =
      Pattern.compile("D3D|DIRECT3D|DIRECTX|OPENGL|PLATFORM|(^|_)(GL|DX\\d*)$");
  private static final Pattern PACK_BY_NAME =
      Pattern.compile(
          "#pragma pack\\s*\\(\\s*(?:push\\s*,\\s*)?(?!push|pop|show)([A-Za-z_]\\w*)\\s*\\)");
  private static final Pattern TRAILING_MACRO = Pattern.compile("\\s*([A-Z_][A-Z\\d_]{2,})\\s*;");

  private final Preprocessed source;
  private final Map<Path, String> code = new LinkedHashMap<>();
  private final List<MatchResult> packsByName;
  private final Map<Group, Unverified> doubtfulGroups = new LinkedHashMap<>();
  private final Map<String, Unverified> doubtfulMacros = new HashMap<>();

  SilentDoubts(Preprocessed source, Includes includes, Sources sources) {
    this.source = source;
    source.files().forEach(file -> includes.code(file).ifPresent(text -> code.put(file, text)));
    packsByName = PACK_BY_NAME.matcher(source.text()).results().toList();
    Directives directives = Directives.of(code);
    Map<String, List<Definition>> definitions =
        directives.definitions().stream().collect(Collectors.groupingBy(Definition::macro));
    for (Group group : directives.groups()) {
      group.tested().stream()
          .filter(
              macro ->
                  definitions.getOrDefault(macro, List.of()).stream()
                      .allMatch(d -> group.overlaps(d.place(), d.place().line())))
          .flatMap(macro -> whyDoubtful(macro, group, sources).stream())
          .findFirst()
          .ifPresent(cause -> doubtfulGroups.put(group, new Unverified(cause, group.place())));
    }
    int known = 0;
    while (known != doubtfulGroups.size() + doubtfulMacros.size()) {
      known = doubtfulGroups.size() + doubtfulMacros.size();
      spread(directives);
    }
  }

  Optional<Unverified> against(Dependencies.Closure closure) {
    return closure.declarations().stream()
        .filter(declaration -> code.containsKey(source.place(declaration.at()).file()))
        .flatMap(declaration -> byMacro(declaration).or(() -> byText(declaration)).stream())
        .findFirst();
  }

  private Optional<String> whyDoubtful(String macro, Group group, Sources sources) {
    Set<String> decided = sources.decidedMacros();
    // The compiler's own macros start with an underscore, and clang defines those that MSVC does.
    if (decided.contains(macro) || macro.startsWith("_") || macro.equals("NDEBUG")) {
      return Optional.empty();
    }
    String start = "the layout depends on " + macro + ", which ";
    String advice = "; define it with -D, -D x64:NAME or -D x86:NAME";
    if (sources.projectMacros().contains(macro)) {
      return Optional.of(start + "the project's build settings define" + advice);
    }
    if (PLATFORM.matcher(macro).find() && Collections.disjoint(group.tested(), decided)) {
      return Optional.of(start + "looks like a platform macro and is not defined" + advice);
    }
    return missingHeader().map(header -> start + "may come from " + header);
  }

  /** A macro that a doubtful group defines is doubtful, and so is a group that tests it. */
  private void spread(Directives directives) {
    for (Definition definition : directives.definitions()) {
      groupOver(definition.place(), definition.place().line())
          .or(() -> amongMacros(definition.uses()))
          .ifPresent(doubt -> doubtfulMacros.putIfAbsent(definition.macro(), doubt));
    }
    for (Group group : directives.groups()) {
      amongMacros(group.tested()).ifPresent(doubt -> doubtfulGroups.putIfAbsent(group, doubt));
    }
  }

  private Optional<Unverified> byMacro(Declaration declaration) {
    if (doubtfulGroups.isEmpty()) {
      return Optional.empty();
    }
    Place from = source.place(declaration.start());
    Place first =
        from.file().equals(source.place(declaration.at()).file())
            ? from
            : source.place(declaration.at());
    int lastLine = Math.max(first.line(), source.place(declaration.end() - 1).line());
    String fileName = String.valueOf(first.file().getFileName()).toLowerCase(Locale.ROOT);
    return groupOver(first, lastLine)
        .or(() -> amongMacros(macrosUsedBy(declaration, first, lastLine)))
        .or(() -> firstGroup(g -> g.includes().stream().anyMatch(i -> includes(i, fileName))))
        .or(
            () ->
                declaration.kind() == Kind.RECORD
                    ? firstGroup(g -> packs(g, first))
                    : Optional.empty());
  }

  private static boolean includes(String operand, String fileName) {
    return operand.matches(".*[\"</\\\\]" + Pattern.quote(fileName) + "[\">]");
  }

  private boolean packs(Group group, Place record) {
    return group.place().file().equals(record.file())
        && group.place().line() < record.line()
        && SourceText.identifiers(lines(group.place(), group.lastLine())).contains("pack");
  }

  /** The names on a declaration's lines, leaving out the bodies of a record's functions. */
  private Set<String> macrosUsedBy(Declaration declaration, Place first, int lastLine) {
    Set<String> names =
        SourceText.identifiers(
            lines(first, declaration.kind() == Kind.RECORD ? first.line() : lastLine));
    if (declaration.kind() == Kind.RECORD) {
      Set<Integer> bodies = new HashSet<>();
      for (Declaration function : declaration.children()) {
        if (function.kind() == Kind.FUNCTION) {
          IntStream.range(
                  source.place(function.at()).line() + 1, source.place(function.close() - 1).line())
              .forEach(bodies::add);
        }
      }
      List<String> lines = lines(first, lastLine).lines().toList();
      IntStream.range(0, lines.size())
          .filter(i -> !bodies.contains(first.line() + i))
          .forEach(i -> names.addAll(SourceText.identifiers(lines.get(i))));
    }
    return names;
  }

  private Optional<Unverified> byText(Declaration declaration) {
    if (declaration.kind() != Kind.RECORD) {
      return Optional.empty();
    }
    for (Missing missing : source.missing()) {
      if (declaration.at() < missing.offset() && missing.offset() < declaration.close()) {
        String cause = "the missing header " + missing.header() + " is included among the members";
        return Optional.of(new Unverified(cause, missing.place()));
      }
    }
    Stream<MatchResult> packs = packsByName.stream().filter(p -> p.start() < declaration.at());
    // To clang, "} PACKED;" with PACKED undefined declares a variable.
    Matcher trailing =
        TRAILING_MACRO.matcher(source.tokens()).region(declaration.close(), declaration.end());
    boolean isTypedef = source.tokens().startsWith("typedef", declaration.start());
    Stream<MatchResult> after =
        trailing.matches() && !isTypedef ? Stream.of(trailing.toMatchResult()) : Stream.empty();
    return Stream.concat(packs, after)
        .findFirst()
        .flatMap(
            name ->
                missingHeader()
                    .map(header -> name.group(1) + " may be a packing macro from " + header)
                    .map(cause -> new Unverified(cause, source.place(name.start(1)))));
  }

  private Optional<String> missingHeader() {
    return source.missing().stream().findFirst().map(m -> "the missing header " + m.header());
  }

  private Optional<Unverified> groupOver(Place from, int toLine) {
    return firstGroup(group -> group.overlaps(from, toLine));
  }

  private Optional<Unverified> firstGroup(Predicate<Group> test) {
    return doubtfulGroups.entrySet().stream()
        .filter(entry -> test.test(entry.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private Optional<Unverified> amongMacros(Set<String> names) {
    return names.stream().map(doubtfulMacros::get).filter(Objects::nonNull).findFirst();
  }

  private String lines(Place from, int toLine) {
    return code.getOrDefault(from.file(), "")
        .lines()
        .limit(toLine)
        .skip(from.line() - 1L)
        .collect(Collectors.joining("\n"));
  }
}
