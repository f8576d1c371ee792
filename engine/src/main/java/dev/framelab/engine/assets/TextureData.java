package dev.framelab.engine.assets;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.limits.Limits;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/**
 * An image from which a texture is loaded, and how the texture is sampled. Naming a file reads
 * nothing; {@code Assets.loadTexture} does. Immutable, so any thread may use it.
 */
public final class TextureData {
  private static final int TGA_HEADER_BYTES = 18;

  private final String name;
  private final Source source;
  private final Filter filter;
  private final Wrap wrap;

  /** How a colour is chosen when the image's pixels and the picture's do not line up. */
  public enum Filter {
    /** Takes the nearest pixel of the nearest mipmap, which keeps pixel art sharp. */
    NEAREST,
    /** Blends neighbouring pixels and neighbouring mipmaps. This is the default. */
    LINEAR
  }

  /** What a texture coordinate below 0 or above 1 shows. */
  public enum Wrap {
    /** The image again, as on a tiled floor. This is the default. */
    REPEAT,
    /** The image's nearest edge. */
    CLAMP,
    /** The image again, with every other copy mirrored. */
    MIRROR
  }

  private interface Source {
    InputStream open() throws IOException;
  }

  private TextureData(String name, Source source, Filter filter, Wrap wrap) {
    this.name = name;
    this.source = source;
    this.filter = filter;
    this.wrap = wrap;
  }

  private static TextureData from(String name, Source source) {
    return new TextureData(name, source, Filter.LINEAR, Wrap.REPEAT);
  }

  /**
   * {@return a PNG or JPEG file}
   *
   * @param path absolute, or relative to the working folder
   */
  public static TextureData file(Path path) {
    return from(path.toString(), () -> new FileInputStream(path.toFile()));
  }

  /**
   * {@return a PNG or JPEG file beside a class: on the class path, or next to a game's source file}
   *
   * @param neighbour a class in the image's package
   * @param name the image's file name, as for {@link Class#getResource}
   */
  public static TextureData resource(Class<?> neighbour, String name) {
    return from(
        name,
        () -> {
          URL location = neighbour.getResource(name);
          if (location == null) {
            throw new FileNotFoundException("it was not found beside " + neighbour.getName());
          }
          return location.openStream();
        });
  }

  /**
   * {@return an image whose file has already been read}
   *
   * @param file the bytes of a PNG or JPEG file, which are copied
   */
  public static TextureData encoded(byte[] file) {
    byte[] copy = file.clone();
    return from("the image", () -> new ByteArrayInputStream(copy));
  }

  /**
   * {@return an image that the game has made itself}
   *
   * @param width from 1 to 8,192
   * @param height from 1 to 8,192
   * @param argb each pixel as {@code 0xAARRGGBB}, row by row from the top left
   */
  public static TextureData of(int width, int height, int... argb) {
    Limits.require("An image's width", width, Limits.TEXTURE_SIDE);
    Limits.require("An image's height", height, Limits.TEXTURE_SIDE);
    if (argb.length != width * height) {
      throw new IllegalArgumentException(
          "An image of %s by %s needs %s pixels, but got %s."
              .formatted(width, height, width * height, argb.length));
    }
    // A short header makes the pixels a TGA file, so that every image takes the same road.
    ByteBuffer tga =
        ByteBuffer.allocate(TGA_HEADER_BYTES + argb.length * Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    tga.put(2, (byte) 2); // The colours are not compressed.
    tga.position(12).putShort((short) width).putShort((short) height);
    tga.put((byte) 32).put((byte) 0x28); // A pixel has 32 bits, 8 of alpha; the top row is first.
    tga.asIntBuffer().put(argb);
    byte[] file = tga.array();
    return from("the image", () -> new ByteArrayInputStream(file));
  }

  /**
   * {@return the same image with another filter}
   *
   * @param filter the filter
   */
  public TextureData withFilter(Filter filter) {
    return new TextureData(name, source, requireNonNull(filter), wrap);
  }

  /**
   * {@return the same image with another wrap}
   *
   * @param wrap the wrap, for both directions
   */
  public TextureData withWrap(Wrap wrap) {
    return new TextureData(name, source, filter, requireNonNull(wrap));
  }

  /** {@return the path or resource name as it was given, for messages} */
  public String name() {
    return name;
  }

  /**
   * {@return the image's file, which the caller must close}
   *
   * @throws IOException if it is missing or cannot be read
   */
  public InputStream open() throws IOException {
    return source.open();
  }

  /** {@return the filter} */
  public Filter filter() {
    return filter;
  }

  /** {@return the wrap} */
  public Wrap wrap() {
    return wrap;
  }
}
