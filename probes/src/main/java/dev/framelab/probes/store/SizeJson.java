package dev.framelab.probes.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.layout.ByteMap;
import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.layout.Size;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.layout.Target;
import dev.framelab.probes.memory.JavaSizes;
import java.util.Map;
import java.util.TreeMap;

/** Java and C++ sizes, to and from a capture's JSON. */
final class SizeJson {
  private SizeJson() {}

  static ObjectNode write(JavaSizes sizes) {
    ObjectNode node = Fields.object().put("referenceBytes", sizes.referenceBytes());
    node.set("sizes", write(sizes.sizes()));
    return node.set(
        "apart",
        Fields.array(
            sizes.apart(), a -> Fields.object().put("what", a.what()).put("bytes", a.bytes())));
  }

  static JavaSizes javaSizes(Fields node) {
    return new JavaSizes(
        sizes(node.get("sizes")),
        node.get("apart").list(a -> new JavaSizes.Apart(a.get("what").text(), bytes(a))),
        node.get("referenceBytes").natural());
  }

  static ObjectNode write(CppBudget budget) {
    ObjectNode node = Fields.object();
    ObjectNode targets = node.putObject("sizes");
    new TreeMap<>(budget.sizes()).forEach((target, all) -> targets.set(target.id(), write(all)));
    node.set("facts", budget.facts() == null ? null : FactsJson.write(budget.facts()));
    return node.set("notes", Fields.array(budget.notes()));
  }

  static CppBudget cppBudget(Fields node) {
    return new CppBudget(
        node.get("notes").list(Fields::text),
        node.get("sizes").map(Target.values(), Target::id, SizeJson::sizes),
        node.find("facts").map(FactsJson::facts).orElse(null));
  }

  private static ObjectNode write(Map<SizedType, Size> sizes) {
    ObjectNode node = Fields.object();
    new TreeMap<>(sizes)
        .forEach(
            (type, size) ->
                node.putObject(type.id())
                    .put("bytes", size.bytes())
                    .put("arithmetic", size.arithmetic())
                    .put("note", size.note())
                    .set("maps", Fields.array(size.maps(), SizeJson::write)));
    return node;
  }

  private static Map<SizedType, Size> sizes(Fields node) {
    return node.map(
        SizedType.values(),
        SizedType::id,
        size ->
            new Size(
                bytes(size),
                size.get("maps").list(SizeJson::byteMap),
                size.get("arithmetic").text(),
                size.get("note").text()));
  }

  static JsonNode write(ByteMap map) {
    return Fields.object()
        .put("name", map.name())
        .put("bytes", map.bytes())
        .set("spans", Fields.array(map.spans(), SizeJson::write));
  }

  static ByteMap byteMap(Fields node) {
    return new ByteMap(
        node.get("name").text(), bytes(node), node.get("spans").list(SizeJson::span));
  }

  static JsonNode write(ByteMap.Span span) {
    return Fields.object()
        .put("kind", Names.of(span.kind()))
        .put("name", span.name())
        .put("type", span.type())
        .put("offset", span.offset())
        .put("bytes", span.bytes())
        .set("parts", Fields.array(span.parts(), SizeJson::write));
  }

  static ByteMap.Span span(Fields node) {
    return new ByteMap.Span(
        node.get("kind").oneOf(ByteMap.Kind.values(), Names::of),
        node.get("name").text(),
        node.get("type").text(),
        node.get("offset").number(0, Long.MAX_VALUE),
        bytes(node),
        node.get("parts").list(SizeJson::span));
  }

  private static long bytes(Fields node) {
    return node.get("bytes").number(0, Long.MAX_VALUE);
  }
}
