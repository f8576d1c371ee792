package dev.framelab.probes.memory.clang;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.framelab.probes.memory.clang.Declaration.Kind;
import dev.framelab.probes.memory.clang.Declaration.Trait;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the declarations out of {@code -ast-dump=json}. */
final class SyntaxTree {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Set<String> LAYOUT_ATTRIBUTES =
      Set.of("AlignedAttr", "PackedAttr", "MaxFieldAlignmentAttr");

  private final String tokens;
  private final Map<String, String> scopes = new HashMap<>();

  private SyntaxTree(String tokens) {
    this.tokens = tokens;
  }

  /** The declarations outside any record, with namespaces flattened into their names. */
  static List<Declaration> read(Path dump, String tokens) throws IOException {
    return new SyntaxTree(tokens).within(JSON.readTree(dump.toFile()), "");
  }

  private List<Declaration> within(JsonNode parent, String scope) {
    scopes.put(parent.path("id").asText(), scope);
    List<Declaration> found = new ArrayList<>();
    for (JsonNode node : parent.path("inner")) {
      String kind = node.path("kind").asText();
      String name = node.path("name").asText();
      if (kind.equals("NamespaceDecl") || kind.equals("LinkageSpecDecl")) {
        found.addAll(within(node, name.isEmpty() ? scope : scope + name + "::"));
      } else if (kind.endsWith("Decl")
          && !kind.matches("AccessSpecDecl|EmptyDecl|.*TemplateParmDecl|TemplateTypeParmDecl")
          && !node.path("isImplicit").asBoolean()
          && node.at("/range/begin").has("offset")) {
        found.add(declaration(node, scope));
      }
    }
    return found;
  }

  private Declaration declaration(JsonNode outer, String enclosing) {
    JsonNode node = templated(outer);
    String clangKind = node.path("kind").asText();
    Kind kind = kind(node);
    String scope = scopes.getOrDefault(node.path("parentDeclContextId").asText(), enclosing);
    String simple = node.path("name").asText();
    String name = simple.isEmpty() ? "" : scope + simple;

    int begin = outer.at("/range/begin/offset").asInt();
    int at = node.at("/loc/offset").asInt(begin);
    int last = outer.at("/range/end/offset").asInt() + outer.at("/range/end/tokLen").asInt();
    int close = Math.min(tokens.length(), Math.max(at + 1, last));
    boolean constant = clangKind.equals("EnumConstantDecl");
    int start = constant ? begin : statementStart(begin);
    int end = constant || kind == Kind.FUNCTION ? close : statementEnd(close);

    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (outer.path("kind").asText().contains("Template")) {
      traits.add(Trait.TEMPLATE);
    }
    Map.of("virtual", Trait.VIRTUAL, "constexpr", Trait.CONSTEXPR, "isInvalid", Trait.INVALID)
        .forEach(
            (key, trait) -> {
              if (node.path(key).asBoolean()) {
                traits.add(trait);
              }
            });
    if (clangKind.matches("CXX(Constructor|Destructor|Conversion)Decl")) {
      traits.add(Trait.NO_RETURN_TYPE);
    }
    for (JsonNode inner : node.path("inner")) {
      if (LAYOUT_ATTRIBUTES.contains(inner.path("kind").asText())) {
        traits.add(Trait.PACKED_OR_ALIGNED);
      }
    }
    List<Declaration> children =
        kind == Kind.RECORD || kind == Kind.ENUM
            ? within(node, simple.isEmpty() ? scope + "(unnamed)::" : name + "::")
            : List.of();
    String type = node.path("tagUsed").asText(node.at("/type/qualType").asText());
    return new Declaration(kind, name, type, start, at, close, end, traits, children);
  }

  /** Returns what a template declares, which clang lists after its parameters; or else the node. */
  private static JsonNode templated(JsonNode node) {
    if (node.path("kind").asText().endsWith("TemplateDecl")) {
      for (JsonNode inner : node.path("inner")) {
        String kind = inner.path("kind").asText();
        if (kind.endsWith("Decl") && !kind.endsWith("ParmDecl")) {
          return inner;
        }
      }
    }
    return node;
  }

  private static Kind kind(JsonNode node) {
    if (node.path("completeDefinition").asBoolean()) {
      return Kind.RECORD;
    }
    return switch (node.path("kind").asText()) {
      case "FieldDecl" -> Kind.FIELD;
      case "EnumDecl" -> Kind.ENUM;
      case "TypedefDecl", "TypeAliasDecl" -> Kind.ALIAS;
      case "FunctionDecl",
          "CXXMethodDecl",
          "CXXConstructorDecl",
          "CXXDestructorDecl",
          "CXXConversionDecl",
          "FriendDecl" ->
          Kind.FUNCTION;
      default -> Kind.OTHER;
    };
  }

  private int statementStart(int begin) {
    int start = SourceText.statementStart(tokens, begin);
    while (start < begin && Character.isWhitespace(tokens.charAt(start))) {
      start++;
    }
    return start;
  }

  private int statementEnd(int close) {
    int depth = 0;
    for (int i = close; i < tokens.length(); i++) {
      char c = tokens.charAt(i);
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (depth < 0 || (depth == 0 && c == ';')) {
        return i + 1;
      }
    }
    return tokens.length();
  }
}
