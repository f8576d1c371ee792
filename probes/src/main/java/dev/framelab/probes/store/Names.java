package dev.framelab.probes.store;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.analysis.KeyNames;
import dev.framelab.probes.layout.ByteMap;
import dev.framelab.probes.wire.Notice;

/**
 * What constants are called in a capture. These words never change, whatever the constants are
 * renamed to, and a new constant does not compile until it has one.
 */
final class Names {
  private Names() {}

  static String of(Phase phase) {
    return switch (phase) {
      case UPDATE -> "update";
      case APPLICATION_WAIT -> "applicationWait";
      case SUBMIT -> "submit";
      case RENDER_WAIT -> "renderWait";
      case SWAP -> "swap";
      case DRAW -> "draw";
      case PRESENT -> "present";
      case PACE -> "pace";
      case RELEASE -> "release";
      case LOAD -> "load";
    };
  }

  static String of(Notice.Source source) {
    return switch (source) {
      case LOG -> "log";
      case LOG_ERROR -> "logError";
      case OUT -> "out";
      case ERR -> "err";
      case JVM -> "jvm";
    };
  }

  static String of(Notice.Ending ending) {
    return switch (ending) {
      case FINISHED -> "finished";
      case THREW -> "threw";
      case HUNG -> "hung";
      case DIED -> "died";
      case CUT_OFF -> "cutOff";
      case BAD_INPUT -> "badInput";
      case MISSING_TOOL -> "missingTool";
    };
  }

  static String of(ByteMap.Kind kind) {
    return switch (kind) {
      case HEADER -> "header";
      case MEMBER -> "member";
      case PADDING -> "padding";
    };
  }

  /** As the command line spells it. A test holds these to the names in a version 1 file. */
  static String of(Key key) {
    return KeyNames.of(key);
  }

  static Key key(Fields name) {
    return name.oneOf(Key.values(), Names::of);
  }

  static ArrayNode keys(long mask) {
    return Fields.array(KeyNames.in(mask).stream().map(Names::of).toList());
  }

  static long keys(Fields names) {
    return names.list(Names::key).stream().mapToLong(KeyMask::of).reduce(0, (a, b) -> a | b);
  }
}
