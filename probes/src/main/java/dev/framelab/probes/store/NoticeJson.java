package dev.framelab.probes.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.engine.game.Control;
import dev.framelab.engine.resources.Fault;
import dev.framelab.probes.capture.AssetHistory;
import dev.framelab.probes.capture.LogLines;
import dev.framelab.probes.wire.Notice;
import java.util.ArrayList;

/**
 * The engine's notices, to and from a capture's JSON. Each field is spelled out, so that renaming a
 * record's component cannot change the format, and adding one does not compile until it is stored.
 */
final class NoticeJson {
  private NoticeJson() {}

  static ObjectNode write(Notice.Started started) {
    ObjectNode node =
        Fields.object()
            .put("title", started.title())
            .put("capacity", started.capacity())
            .put("transforms", started.transforms())
            .put("constantBufferBytes", started.constantBufferBytes())
            .put("framebufferBytesPerPixel", started.framebufferBytesPerPixel());
    node.set(
        "controls",
        Fields.array(
            started.controls(),
            c -> Fields.object().put("label", c.label()).put("key", Names.of(c.key()))));
    node.set("stateKeys", Names.keys(started.stateKeys()));
    return node.set("machine", write(started.machine()));
  }

  static Notice.Started started(Fields node) {
    return new Notice.Started(
        node.get("title").text(),
        node.get("capacity").integer(1, Integer.MAX_VALUE),
        node.get("transforms").flag(),
        node.get("controls").list(c -> new Control(c.get("label").text(), Names.key(c.get("key")))),
        Names.keys(node.get("stateKeys")),
        node.get("constantBufferBytes").natural(),
        node.get("framebufferBytesPerPixel").natural(),
        machine(node.get("machine")));
  }

  private static ObjectNode write(Notice.Machine machine) {
    ObjectNode node =
        Fields.object()
            .put("os", machine.os())
            .put("processors", machine.processors())
            .put("jvm", machine.jvm())
            .put("api", machine.api())
            .put("renderer", machine.renderer())
            .put("surface", machine.surface());
    node.set("jvmArguments", Fields.array(machine.jvmArguments()));
    return node.set("collectors", Fields.array(machine.collectors()));
  }

  private static Notice.Machine machine(Fields node) {
    return new Notice.Machine(
        node.get("os").text(),
        node.get("processors").natural(),
        node.get("jvm").text(),
        node.get("jvmArguments").list(Fields::text),
        node.get("collectors").list(Fields::text),
        node.get("api").text(),
        node.get("renderer").text(),
        node.get("surface").text());
  }

  /** Without its counts, which lie among the frames. */
  static ObjectNode write(AssetHistory history) {
    Notice.AssetLoaded asset = history.asset();
    return Fields.object()
        .put("id", asset.id())
        .put("name", asset.name())
        .put("kind", asset.kind())
        .put("detail", asset.detail())
        .put("gpuBytes", asset.gpuBytes())
        .put("site", asset.site())
        .put("frame", asset.frame())
        .put("thread", asset.thread())
        .put("forgottenPeak", history.forgottenPeak())
        .put("survivingReferences", history.survivingReferences())
        .set(
            "calls",
            Fields.array(
                history.calls(),
                call ->
                    Fields.object()
                        .put("change", call.change())
                        .put("frame", call.frame())
                        .put("thread", call.thread())
                        .put("site", call.site())));
  }

  /** With an empty list of counts, for the reader to fill. */
  static AssetHistory asset(Fields node) {
    int id = node.get("id").natural();
    return new AssetHistory(
        new Notice.AssetLoaded(
            id,
            node.get("name").text(),
            node.get("kind").text(),
            node.get("detail").text(),
            node.find("gpuBytes").map(Fields::amount).orElse(null),
            node.get("site").text(),
            node.get("frame").frame(),
            node.get("thread").text()),
        new ArrayList<>(),
        node.get("calls")
            .list(
                call ->
                    new Notice.GameCall(
                        id,
                        call.get("change").integer(Integer.MIN_VALUE, Integer.MAX_VALUE),
                        call.get("frame").frame(),
                        call.get("thread").text(),
                        call.get("site").text())),
        node.get("forgottenPeak").natural(),
        node.get("survivingReferences").natural());
  }

  static ObjectNode write(Notice.FaultSeen fault) {
    return Fields.object()
        .put("index", fault.index())
        .put("fault", fault.id())
        .put("asset", fault.asset())
        .put("assetId", fault.assetId())
        .put("message", fault.message())
        .put("site", fault.site())
        .put("frame", fault.frame())
        .put("count", fault.count());
  }

  /** A fault that this release has no rule for is refused: left out, it would turn into a pass. */
  static Notice.FaultSeen fault(Fields node) {
    return new Notice.FaultSeen(
        node.get("index").natural(),
        node.get("fault").oneOf(Fault.values(), Fault::id).id(),
        node.find("asset").map(Fields::text).orElse(null),
        node.get("assetId").integer(-1, Integer.MAX_VALUE),
        node.get("message").text(),
        node.get("site").text(),
        node.get("frame").frame(),
        node.get("count").amount());
  }

  static ObjectNode write(LogLines.Entry line) {
    return Fields.object()
        .put("frame", line.frame())
        .put("source", Names.of(line.source()))
        .put("text", line.text());
  }

  static LogLines.Entry line(Fields node) {
    return new LogLines.Entry(
        node.get("frame").frame(),
        node.get("source").oneOf(Notice.Source.values(), Names::of),
        node.get("text").text());
  }

  static ObjectNode write(Notice.Ended ended) {
    return Fields.object()
        .put("ending", Names.of(ended.how()))
        .put("message", ended.message())
        .put("stack", ended.stack())
        .put("cleanedUp", ended.cleanedUp())
        .put("gpuObjectsLeft", ended.gpuObjectsLeft());
  }

  static Notice.Ended ended(Fields node) {
    return new Notice.Ended(
        node.get("ending").oneOf(Notice.Ending.values(), Names::of),
        node.get("message").text(),
        node.get("stack").text(),
        node.get("cleanedUp").flag(),
        node.find("gpuObjectsLeft").map(Fields::natural).orElse(null));
  }
}
