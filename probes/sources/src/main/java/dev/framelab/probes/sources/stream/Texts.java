package dev.framelab.probes.sources.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.common.stream.Layout;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.concurrent.AtomicBuffer;
import org.jspecify.annotations.Nullable;

/** A stream's text: the names of files, zones and counters, each of which is read once. */
final class Texts {
  private static final int MAX_SITES = 100_000;
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

  private final AtomicBuffer stream;
  private final @Nullable String[] known = new String[Layout.TEXTS];
  private final Int2ObjectHashMap<String> sites = new Int2ObjectHashMap<>();
  private final Set<String> files = ConcurrentHashMap.newKeySet();

  Texts(AtomicBuffer stream) {
    this.stream = stream;
  }

  /** Splits the bytes at their zeros. Each text is one line. */
  static List<String> decode(byte[] bytes) {
    return Stream.of(new String(bytes, UTF_8).split("\0", -1))
        .limit(3)
        .map(text -> CONTROL.matcher(text).replaceAll(" "))
        .toList();
  }

  /** The last part of a path from any system. */
  static String fileName(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  String at(int offset, int length) {
    byte[] bytes = new byte[length];
    stream.getBytes(offset, bytes);
    return decode(bytes).get(0);
  }

  /** Empty for the id 0, which a program uses once the table is full. */
  String of(long id) {
    if (id < 0 || id >= Layout.TEXTS) {
      throw Unreadable.damaged("there is no text " + id);
    }
    String text = known[(int) id];
    if (text == null) {
      text = id == 0 ? "" : at(Layout.TEXTS_AT + (int) id * Layout.TEXT_BYTES, Layout.TEXT_BYTES);
      known[(int) id] = text;
    }
    return text;
  }

  /** An event's place, such as "Graphics.cpp:80". Empty if it has none. */
  String site(int place) {
    String site = sites.get(place);
    if (site == null) {
      String path = of(place & 0xFFFF);
      String file = fileName(path);
      site = file.isEmpty() || place >>> 16 == 0 ? file : file + ":" + (place >>> 16);
      files.add(path);
      if (sites.size() == MAX_SITES) {
        sites.clear();
      }
      sites.put(place, site);
    }
    return site;
  }

  /** The paths of the sites so far, as the compiler spelled them. Any thread may ask. */
  List<String> files() {
    return files.stream().sorted().toList();
  }
}
