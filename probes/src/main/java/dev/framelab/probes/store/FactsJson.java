package dev.framelab.probes.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.layout.CppFacts;
import dev.framelab.probes.layout.Target;
import dev.framelab.probes.layout.TypeFacts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The detail of the user's own C++, to and from a capture's JSON. */
final class FactsJson {
  private FactsJson() {}

  static JsonNode write(CppFacts facts) {
    ObjectNode node = Fields.object();
    node.set("types", Fields.array(facts.types(), FactsJson::write));
    node.set("frames", Fields.array(facts.frames(), FactsJson::write));
    return node.set("leftOut", Fields.array(facts.leftOut()));
  }

  static CppFacts facts(Fields node) {
    return new CppFacts(
        node.get("types").list(FactsJson::type),
        node.get("frames").list(FactsJson::frame),
        node.get("leftOut").list(Fields::text));
  }

  private static JsonNode write(TypeFacts type) {
    return Fields.object()
        .put("name", type.name())
        .put("role", type.role())
        .put("target", type.target().id())
        .put("place", type.place())
        .put("bytes", type.bytes())
        .put("note", type.note())
        .set("members", type.members() == null ? null : write(type.members()));
  }

  private static TypeFacts type(Fields node) {
    return new TypeFacts(
        node.get("name").text(),
        node.get("role").text(),
        target(node),
        node.get("place").text(),
        ifKnown(node, "bytes"),
        node.get("note").text(),
        node.find("members").map(FactsJson::members).orElse(null));
  }

  private static JsonNode write(TypeFacts.Members members) {
    ObjectNode node =
        Fields.object()
            .put("alignment", members.alignment())
            .put("innerPadding", members.innerPadding())
            .put("counted", members.counted())
            .put("notReordered", members.notReordered());
    node.set("map", SizeJson.write(members.map()));
    node.set("rows", Fields.array(members.rows(), SizeJson::write));
    return node.set("orders", members.orders() == null ? null : write(members.orders()));
  }

  private static TypeFacts.Members members(Fields node) {
    return new TypeFacts.Members(
        SizeJson.byteMap(node.get("map")),
        node.get("rows").list(SizeJson::span),
        node.get("alignment").amount(),
        node.get("innerPadding").amount(),
        node.get("counted").flag(),
        node.find("orders").map(FactsJson::orders).orElse(null),
        node.get("notReordered").text());
  }

  private static JsonNode write(TypeFacts.Orders orders) {
    ObjectNode node =
        Fields.object()
            .put("smallestBytes", orders.smallestBytes())
            .put("smallestDeclaration", orders.smallestDeclaration())
            .put("largestBytes", orders.largestBytes())
            .put("bytesWithoutCount", orders.bytesWithoutCount());
    node.set("largestOrder", Fields.array(orders.largestOrder()));
    return node.set(
        "savings",
        Fields.array(
            List.copyOf(orders.savings().entrySet()),
            saving ->
                Fields.object().put("member", saving.getKey()).put("bytes", saving.getValue())));
  }

  private static TypeFacts.Orders orders(Fields node) {
    Map<String, Long> savings = new LinkedHashMap<>();
    node.get("savings")
        .list(saving -> Map.entry(saving.get("member").text(), saving.get("bytes").amount()))
        .forEach(saving -> savings.put(saving.getKey(), saving.getValue()));
    return new TypeFacts.Orders(
        node.get("smallestBytes").amount(),
        node.get("smallestDeclaration").text(),
        ifKnown(node, "largestBytes"),
        node.get("largestOrder").list(Fields::text),
        savings,
        ifKnown(node, "bytesWithoutCount"));
  }

  private static JsonNode write(CppFacts.Frame frame) {
    return Fields.object()
        .put("target", frame.target().id())
        .put("capacity", frame.capacity())
        .put("entryBytes", frame.entryBytes())
        .put("oneFrameBytes", frame.oneFrameBytes())
        .put("bothFramesBytes", frame.bothFramesBytes())
        .put("heapNotCounted", frame.heapNotCounted())
        .put("arithmetic", frame.arithmetic());
  }

  private static CppFacts.Frame frame(Fields node) {
    return new CppFacts.Frame(
        target(node),
        ifKnown(node, "capacity"),
        ifKnown(node, "entryBytes"),
        node.get("oneFrameBytes").number(0, Long.MAX_VALUE),
        node.get("bothFramesBytes").number(0, Long.MAX_VALUE),
        node.get("heapNotCounted").flag(),
        node.get("arithmetic").text());
  }

  private static Target target(Fields node) {
    return node.get("target").oneOf(Target.values(), Target::id);
  }

  private static @Nullable Long ifKnown(Fields node, String field) {
    return node.find(field).map(Fields::amount).orElse(null);
  }
}
