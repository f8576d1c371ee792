package dev.framelab.probes.memory.clang;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.files.Scratch;
import dev.framelab.probes.memory.clang.Declaration.Kind;
import dev.framelab.probes.memory.clang.Declaration.Trait;
import dev.framelab.probes.memory.clang.Measurement.Unverified;
import dev.framelab.probes.memory.clang.Measurement.Verified;
import dev.framelab.probes.memory.clang.TypeIndex.Subject;
import dev.framelab.probes.memory.layout.Build;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One source file as clang sees it in one build. Only one thread at a time may use it. */
public final class TranslationUnit {
  private final Compiler compiler;
  private final Path file;
  private final Includes includes;
  private final Preprocessed source;
  private final List<Declaration> declarations;
  private final TypeIndex index;
  private final Dependencies dependencies;
  private final SilentDoubts silentDoubts;
  private final List<Diagnostic> errors;
  private final String text;
  private final Optional<Unverified> failure;

  /**
   * Reads a file.
   *
   * @param scratch where to work; it must stay open for as long as this is used
   * @param prelude standard or platform headers to include first
   */
  public TranslationUnit(
      Clang clang, Scratch scratch, Sources sources, Build build, Path file, List<String> prelude)
      throws IOException {
    this.file = file;
    Scratch own = new Scratch(Files.createTempDirectory(scratch.folder(), "unit"));
    compiler = new Compiler(clang, own, build);
    includes = new Includes(own, sources, file);
    StringBuilder main = new StringBuilder();
    prelude.stream()
        .flatMap(header -> StandIns.of(header).stream())
        .forEach(standIn -> main.append(Includes.directive(includes.standIn(standIn))));
    main.append(Includes.directive(file));

    Clang.Output expanded =
        compiler.preprocess(own.write("main.cpp", main.toString()), includes, sources);
    if (Files.size(expanded.out()) > Limits.SOURCE_BYTES) {
      throw new BadInputException(
          "%s is larger than the limit of %s MB with its includes and macros expanded."
              .formatted(file, Limits.SOURCE_BYTES >> 20));
    }
    String output = Files.readString(expanded.out(), StandardCharsets.ISO_8859_1);
    Parsed parsed = Parsed.of(compiler, new Preprocessed(output, file, includes));
    String pointees = parsed.unknownPointees();
    if (!pointees.isEmpty()) {
      parsed = Parsed.of(compiler, new Preprocessed(pointees + output, file, includes));
    }
    source = parsed.source();
    declarations = parsed.declarations();
    errors = parsed.errors();
    Clang.Output tree = parsed.output();
    failure = unreadableFile(file).or(() -> preprocessorError(expanded)).or(() -> stopped(tree));
    index = new TypeIndex(source, declarations, includes);
    dependencies = new Dependencies(source.tokens(), declarations);
    silentDoubts = new SilentDoubts(source, includes, sources);
    text = ErrorDoubts.withoutBrokenDefaults(parsed);
  }

  /** The user's classes, structures and unions, in order of definition. */
  public List<DefinedType> types() {
    return index.records();
  }

  /** The types, aliases and template instances whose qualified name ends this way. */
  public List<DefinedType> named(String end) {
    return index.named(end);
  }

  /** The includes that were not found, and were read as empty. */
  public List<String> missingHeaders() {
    return source.missing().stream().map(Preprocessed.Missing::header).distinct().toList();
  }

  /** What stopped clang from reading the file at all, such as a header in UTF-16. */
  public Optional<Unverified> failure() {
    return failure;
  }

  /** The likeliest reason that a type is not in {@link #types}. */
  public Optional<Unverified> firstErrorIn(Path definingFile) {
    return failure.or(() -> errorsIn(definingFile).findFirst());
  }

  /** The errors in one file's declarations. */
  public Stream<Unverified> errorsIn(Path source) {
    return errors.stream().map(this::doubt).filter(error -> error.place().file().equals(source));
  }

  /** Measures the given types, which must be this unit's, and returns the results in order. */
  public List<Measurement> measure(List<DefinedType> types) throws IOException {
    return layOut(types.stream().map(index::subject).toList(), false);
  }

  /** Measures the element type of each array or vector member, under its name without aliases. */
  public List<Measurement> measureElements(DefinedType owner, List<String> fields)
      throws IOException {
    return layOut(fields.stream().map(field -> index.element(owner, field)).toList(), true);
  }

  private List<Measurement> layOut(List<Subject> subjects, boolean namedByClang)
      throws IOException {
    if (failure.isPresent() || subjects.isEmpty()) {
      return subjects.stream().<Measurement>map(subject -> failure.orElseThrow()).toList();
    }
    String prelude = SourceText.resource("probe.h");
    if (source.files().contains(includes.standIn("std.h"))) {
      prelude += SourceText.resource("probe-std.h");
    }
    StringBuilder holders = new StringBuilder(prelude);
    for (int i = 0; i < subjects.size(); i++) {
      String type = subjects.get(i).expression();
      holders.append("static_assert(sizeof(framelab_probe::holder<" + i + ", " + type + ">));\n");
    }
    Clang.Output first = compiler.dumpLayouts(text, holders.toString());
    LayoutDump offsets = new LayoutDump(SourceText.read(first.out()));
    List<Diagnostic> found = Diagnostic.parse(first.errors());
    ErrorDoubts errorDoubts = new ErrorDoubts(source, declarations, found);

    Map<Integer, LayoutProbe> probes = new HashMap<>();
    StringBuilder questions = new StringBuilder(prelude);
    AtomicInteger ids = new AtomicInteger();
    for (int i = 0; i < subjects.size(); i++) {
      if (!offsets.holder(i).isEmpty()) {
        LayoutProbe probe = new LayoutProbe(subjects.get(i).expression(), offsets.holder(i), ids);
        probes.put(i, probe);
        questions.append(probe.questions());
      }
    }
    LayoutDump answers =
        new LayoutDump(SourceText.read(compiler.dumpLayouts(text, questions.toString()).out()));

    List<Measurement> results = new ArrayList<>();
    for (int i = 0; i < subjects.size(); i++) {
      Subject subject = subjects.get(i);
      DefinedType type = subject.type();
      Dependencies.Closure closure = dependencies.of(subject.roots(), subject.names());
      Optional<Unverified> doubt =
          stopped(first)
              .or(() -> errorDoubts.against(closure).map(this::explained))
              .or(() -> silentDoubts.against(closure))
              .or(() -> twin(subject));
      LayoutProbe probe = probes.get(i);
      if (doubt.isPresent()) {
        results.add(doubt.get());
      } else if (probe == null || !probe.isAnswered(answers)) {
        results.add(notLaidOut(type, found));
      } else {
        String name = namedByClang ? probe.typeName() : type.name();
        TypeLayout layout = probe.layout(name, answers, type.fields(), obstacle(subject, closure));
        results.add(unlessTooLarge(layout, type));
      }
    }
    return results;
  }

  private Optional<String> obstacle(Subject subject, Dependencies.Closure closure) {
    // Behind an alias or a template argument, any record reached may be the one laid out.
    Stream<Declaration> records =
        subject.type().fields().isEmpty()
                && !subject.roots().stream().allMatch(Declaration::isPlainRecord)
            ? closure.declarations().stream()
            : subject.roots().stream().flatMap(root -> index.record(root).stream());
    for (Declaration record : records.filter(d -> d.kind() == Kind.RECORD).toList()) {
      if (record.type().equals("union")) {
        return Optional.of("it is a union");
      }
      if (Stream.concat(Stream.of(record), record.fields())
          .anyMatch(d -> d.has(Trait.PACKED_OR_ALIGNED))) {
        return Optional.of("it uses packing or alignas");
      }
    }
    return Optional.empty();
  }

  /** Withholds a size over 2 GB: MSVC refuses such a type, and on x86 {@code sizeof} overflows. */
  private Measurement unlessTooLarge(TypeLayout layout, DefinedType type) {
    boolean wrapped =
        layout.rows().stream().anyMatch(row -> row.offset() + row.bytes() > layout.bytes());
    return wrapped || layout.bytes() > Integer.MAX_VALUE
        ? new Unverified("the type is larger than the limit of 2 GB", type.place())
        : new Verified(layout);
  }

  /** A type in an anonymous namespace cannot be named if another has its name outside it. */
  private Optional<Unverified> twin(Subject subject) {
    return subject.roots().stream()
        .filter(Declaration::isPlainRecord)
        .skip(1)
        .findFirst()
        .map(
            other ->
                new Unverified("two types are named " + other.name(), source.place(other.at())));
  }

  private Unverified explained(Unverified doubt) {
    String cause = doubt.cause();
    if (cause.matches(".*(incomplete type|undefined template) 'std::.*")) {
      cause += " (FrameLab does not know this library type's size)";
    } else if (!source.missing().isEmpty()) {
      cause += " (headers not found: " + String.join(", ", missingHeaders()) + ")";
    }
    return new Unverified(cause, usersPlace(doubt.place()));
  }

  private Place usersPlace(Place place) {
    return includes.isOurs(place.file()) ? new Place(file, 1) : place;
  }

  private Unverified notLaidOut(DefinedType type, List<Diagnostic> found) {
    String cause =
        found.stream()
            .filter(error -> source.offset(error) == source.text().length())
            .findFirst()
            .or(() -> found.stream().findFirst())
            .map(error -> ": " + error.message())
            .orElse("");
    return new Unverified("clang could not lay the type out" + cause, type.place());
  }

  private Optional<Unverified> unreadableFile(Path main) {
    return Stream.concat(Stream.of(main), source.files().stream())
        .flatMap(
            read ->
                includes.code(read).flatMap(SourceText::unreadable).stream()
                    .map(why -> new Unverified("the file " + why, new Place(read, 1))))
        .findFirst();
  }

  /** An {@code #error} or a broken {@code #if} means that any text may be wrong or absent. */
  private Optional<Unverified> preprocessorError(Clang.Output expanded) {
    return Diagnostic.parse(expanded.errors()).stream()
        .findFirst()
        .map(
            error -> {
              Path in = Includes.pathOf(error.file()).filter(Path::isAbsolute).orElse(file);
              return new Unverified(
                  error.message(), usersPlace(new Place(in, Math.max(1, error.line()))));
            })
        .or(() -> crash(expanded));
  }

  /** Finds a fatal error or a crash, after which clang reports none of the remaining errors. */
  private Optional<Unverified> stopped(Clang.Output output) {
    return Diagnostic.parse(output.errors()).stream()
        .filter(Diagnostic::fatal)
        .findFirst()
        .map(this::doubt)
        .or(() -> crash(output));
  }

  private Optional<Unverified> crash(Clang.Output output) {
    return output.crashed()
        ? Optional.of(new Unverified("clang crashed on this file", new Place(file, 1)))
        : Optional.empty();
  }

  private Unverified doubt(Diagnostic error) {
    return new Unverified(error.message(), usersPlace(source.place(source.offset(error))));
  }
}
