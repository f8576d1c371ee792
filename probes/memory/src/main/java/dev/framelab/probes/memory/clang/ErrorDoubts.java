package dev.framelab.probes.memory.clang;

import dev.framelab.probes.memory.clang.Declaration.Kind;
import dev.framelab.probes.memory.clang.Declaration.Trait;
import dev.framelab.probes.memory.clang.Measurement.Unverified;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides which layouts each of clang's errors can have changed.
 *
 * <p>clang carries on after an error: an unknown type becomes {@code int}, and an unknown base,
 * alignment or macro is dropped. So an error counts against the declaration that it is in, unless
 * it is of a form known to leave layouts alone.
 */
final class ErrorDoubts {
  // An undefined macro shows as a word before a whole declaration, or as a call in place of one.
  private static final Pattern MACRO =
      Pattern.compile(
          "\\w+\\s+(?:const\\s+)?(?!const\\b|operator\\b|__)[\\w:]++(?:[\\s*&]+[\\w~]|<|\\s*\\{)"
              + "|[A-Z][A-Z\\d_]+\\s*[(;]");
  private static final Pattern DECLARED =
      Pattern.compile("\\b(?:using|struct|class|union|enum)\\s+(\\w+)|(\\w+)\\s*;");
  private static final Pattern REDEFINED = Pattern.compile("redefinition of '(\\w+)'");

  /** An error at what may be a macro for {@code #pragma pack}, which affects every later record. */
  private record Lasting(int offset, Unverified doubt) {}

  private final Preprocessed source;
  private final String tokens;
  private final Map<Declaration, Unverified> byDeclaration = new HashMap<>();
  private final Map<String, Unverified> byName = new HashMap<>();
  private final List<Lasting> lasting = new ArrayList<>();

  ErrorDoubts(Preprocessed source, List<Declaration> declarations, List<Diagnostic> errors) {
    this.source = source;
    tokens = source.tokens();
    for (Diagnostic error : errors) {
      int offset = source.offset(error);
      if (offset < tokens.length()) {
        atTopLevel(
            declarations, error, offset, new Unverified(error.message(), source.place(offset)));
      }
    }
  }

  Optional<Unverified> against(Dependencies.Closure closure) {
    return Stream.of(
            closure.declarations().stream().map(byDeclaration::get),
            closure.names().stream().map(byName::get),
            closure.declarations().stream().flatMap(this::lastingOver))
        .flatMap(doubts -> doubts)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /**
   * Returns the source with any default member value that has an error blanked out. Such a value
   * cannot change a layout, but it makes clang refuse questions about the member.
   */
  static String withoutBrokenDefaults(Parsed parsed) {
    Preprocessed source = parsed.source();
    List<Diagnostic> errors = parsed.errors();
    char[] text = source.text().toCharArray();
    for (Declaration field : parsed.fields()) {
      int from = Dependencies.initialiser(source.tokens(), field);
      int to = field.end() - 1;
      List<Diagnostic> within =
          errors.stream().filter(e -> from <= source.offset(e) && source.offset(e) <= to).toList();
      if (!within.isEmpty()
          && within.stream().noneMatch(Diagnostic::isSyntax)
          && isOneValue(source.tokens().substring(from, to))) {
        for (int i = from; i < to; i++) {
          text[i] = text[i] == '\n' ? '\n' : ' ';
        }
      }
    }
    return new String(text);
  }

  /** Whether the text is one value. A comma, or two words in a row, may begin another member. */
  private static boolean isOneValue(String value) {
    int depth = 0;
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      depth += "({[".indexOf(c) >= 0 ? 1 : ")}]".indexOf(c) >= 0 ? -1 : 0;
      if (c == ',' && depth == 0) {
        return false;
      }
    }
    return !Pattern.compile("(?<!new|const|unsigned)(?<=[\\w)])\\s+\\w").matcher(value).find();
  }

  private Stream<Unverified> lastingOver(Declaration declaration) {
    Path file = source.place(declaration.at()).file();
    return lasting.stream()
        .filter(macro -> declaration.kind() == Kind.RECORD && macro.offset() < declaration.at())
        .map(Lasting::doubt)
        .filter(doubt -> doubt.place().file().equals(file));
  }

  private void atTopLevel(List<Declaration> all, Diagnostic error, int offset, Unverified doubt) {
    int start = SourceText.statementStart(tokens, offset);
    List<Declaration> owners = owners(all, offset);
    boolean inBody =
        owners.stream().anyMatch(owner -> !owner.children().isEmpty() && offset > owner.at());
    if (!inBody && tokens.substring(start, offset).isBlank() && source.matchesAt(offset, MACRO)) {
      lasting.add(new Lasting(offset, doubt));
    }
    Matcher redefined = REDEFINED.matcher(error.message());
    if (!inBody && redefined.find()) {
      byName.putIfAbsent(redefined.group(1), doubt);
    }
    if (owners.isEmpty()) {
      // clang dropped the statement, so a use of its name may have found another declaration.
      int end = tokens.indexOf(';', offset) + 1;
      DECLARED
          .matcher(tokens.substring(start, Math.max(offset, end)))
          .results()
          .map(name -> Objects.requireNonNullElse(name.group(1), name.group(2)))
          .forEach(name -> byName.putIfAbsent(name, doubt));
    }
    owners.forEach(owner -> charge(owner, error, offset, doubt));
  }

  private void charge(Declaration owner, Diagnostic error, int offset, Unverified doubt) {
    if (owner.kind() == Kind.ENUM && offset < owner.close()) {
      int body = tokens.indexOf('{', owner.at());
      if (body >= 0 && body < offset) {
        // MSVC never widens an enumeration to fit its values.
        owner.children().forEach(constant -> byDeclaration.putIfAbsent(constant, doubt));
        return;
      }
    }
    List<Declaration> members =
        owner.kind() == Kind.RECORD ? owners(owner.children(), offset) : List.of();
    members.forEach(member -> charge(member, error, offset, doubt));
    if (members.isEmpty() || !members.stream().allMatch(m -> contains(owner, m, error, offset))) {
      byDeclaration.putIfAbsent(owner, doubt);
    }
  }

  /** Whether an error in a member stays there, leaving the record's own layout alone. */
  private boolean contains(Declaration record, Declaration member, Diagnostic error, int offset) {
    boolean plainLookup = error.isLookup() && !source.matchesAt(offset, MACRO);
    return switch (member.kind()) {
      case FIELD -> false;
      case RECORD, ENUM -> offset > member.at() && offset < member.close() && !error.isSyntax();
      case ALIAS, OTHER -> plainLookup || (offset > member.at() && error.isLookup());
      case FUNCTION -> {
        boolean inParameters = offset > member.at() && !error.isSyntax();
        boolean constructor =
            member.has(Trait.NO_RETURN_TYPE) || member.simpleName().equals(record.simpleName());
        yield keepsTablePointer(record, member) && (inParameters || (plainLookup && !constructor));
      }
    };
  }

  /** clang forgets that a broken function is virtual, so the record may lose its vtable pointer. */
  private boolean keepsTablePointer(Declaration record, Declaration function) {
    return !SourceText.identifiers(tokens.substring(function.start(), function.at()))
            .contains("virtual")
        || record.children().stream().anyMatch(f -> f.has(Trait.VIRTUAL) && !f.has(Trait.INVALID));
  }

  private static List<Declaration> owners(List<Declaration> declarations, int offset) {
    List<Declaration> owners = declarations.stream().filter(d -> d.covers(offset)).toList();
    // In "typedef struct {...} Name;" an error inside the braces is the structure's alone.
    List<Declaration> records =
        owners.stream()
            .filter(d -> d.kind() == Kind.RECORD && d.at() < offset && offset < d.close())
            .toList();
    return records.isEmpty() ? owners : records;
  }
}
