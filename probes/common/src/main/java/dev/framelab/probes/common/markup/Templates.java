package dev.framelab.probes.common.markup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/**
 * Fills Mustache templates, escaping every value for the template's format. A template can use the
 * parts beside itself, and those beside this class: {@code table} for a {@link Table}, in Markdown
 * {@code cpp-type}, and in HTML {@code page-start} and {@code byte-map} for a {@link ByteMapView}.
 */
public final class Templates {
  private static final Pattern MARKDOWN_SYNTAX =
      Pattern.compile("[\\\\`*_\\[\\]<>|&#~$]|^[-+=]|(?<=^\\d{1,9})[.)](?= )");

  private Templates() {}

  /** Fills the template of that name beside a class: Markdown if it ends in ".md", else HTML. */
  public static String render(Class<?> neighbour, String name, Object model) {
    boolean markdown = name.endsWith(".md");
    Mustache.Escaper escaper = markdown ? Templates::escapeMarkdown : Escapers.HTML;
    return Mustache.compiler()
        .withEscaper(escaper)
        .emptyStringIsFalse(true)
        .withLoader(part -> openPart(neighbour, part + (markdown ? ".md" : ".html")))
        .compile(open(neighbour, name))
        .execute(model);
  }

  private static String escapeMarkdown(String text) {
    return MARKDOWN_SYNTAX.matcher(text.strip().replaceAll("\\s+", " ")).replaceAll("\\\\$0");
  }

  private static Reader openPart(Class<?> neighbour, String name) {
    return open(neighbour.getResource(name) == null ? Templates.class : neighbour, name);
  }

  private static Reader open(Class<?> neighbour, String name) {
    try (InputStream in = requireNonNull(neighbour.getResourceAsStream(name), name)) {
      return new StringReader(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
