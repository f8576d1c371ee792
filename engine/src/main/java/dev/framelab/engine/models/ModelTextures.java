package dev.framelab.engine.models;

import dev.framelab.engine.assets.Asset;
import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuTexture;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Loads each of a model's textures once, and holds it until this is closed. A texture that is
 * missing or broken is noted as a problem, since the model can be drawn without it.
 */
final class ModelTextures implements AutoCloseable {
  private final Map<String, Optional<Image>> images = new HashMap<>();
  private final Map<Key, Optional<Texture>> loaded = new HashMap<>();
  private final Set<String> problems = new LinkedHashSet<>();
  private final AssetSystem system;
  private final ModelFolder folder;
  private final AssimpScene scene;
  private final PartNames names;
  private long gpuBytes;

  /** The place is a file's path, or an address inside the model. */
  private record Image(Object place, String name, Supplier<TextureData> data) {}

  /** The filter and the wrap belong to a texture, so one image may make several. */
  private record Key(Object place, TextureData.Filter filter, TextureData.Wrap wrap) {
    Key(Image image, Surface surface) {
      this(image.place(), surface.filter(), surface.wrap());
    }
  }

  ModelTextures(AssetSystem system, ModelFolder folder, AssimpScene scene, PartNames names) {
    this.system = system;
    this.folder = folder;
    this.scene = scene;
    this.names = names;
  }

  /** Refuses a model with too many textures before any of them is decoded. */
  void requireFew(List<Surface> surfaces) {
    long count =
        surfaces.stream()
            .flatMap(surface -> image(surface).map(image -> new Key(image, surface)).stream())
            .distinct()
            .count();
    AssimpScene.requireAtMost(Limits.MODEL_TEXTURES, count, "textures");
  }

  Optional<Texture> of(Surface surface) {
    return image(surface)
        .flatMap(
            image -> loaded.computeIfAbsent(new Key(image, surface), key -> loadOnce(image, key)))
        .map(this::withinTheLimit);
  }

  /** A sentence on each texture that could not be loaded. */
  List<String> problems() {
    return List.copyOf(problems);
  }

  private Optional<Image> image(Surface surface) {
    String written = surface.texture();
    return written.isBlank() ? Optional.empty() : images.computeIfAbsent(written, this::find);
  }

  private Optional<Image> find(String written) {
    Optional<Image> found =
        scene
            .embedded(written)
            .map(
                inside ->
                    new Image(
                        inside.address(),
                        inside.name().replaceFirst(".*[/\\\\]", ""),
                        () -> TextureData.encoded(copy(inside.file()))))
            .or(
                () ->
                    folder
                        .find(written)
                        .map(
                            file ->
                                new Image(
                                    file,
                                    String.valueOf(file.getFileName()),
                                    () -> TextureData.file(file))));
    if (found.isEmpty()) {
      problems.add("The texture %s is missing.".formatted(written));
    }
    return found;
  }

  private static byte[] copy(ByteBuffer file) {
    byte[] bytes = new byte[file.remaining()];
    file.duplicate().get(bytes);
    return bytes;
  }

  private Optional<Texture> loadOnce(Image image, Key key) {
    TextureData data = image.data().get().withFilter(key.filter()).withWrap(key.wrap());
    try {
      Texture texture = system.loadTexture(names.next("texture", image.name()), data);
      gpuBytes += ((GpuTexture) texture).gpuBytes();
      return Optional.of(texture);
    } catch (AssetException e) {
      problems.add(String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  private Texture withinTheLimit(Texture texture) {
    if (gpuBytes > Limits.MODEL_TEXTURE_BYTES) {
      throw new AssetException(
          "Its textures need more than the limit of %s MiB on the GPU."
              .formatted(Limits.MODEL_TEXTURE_BYTES >> 20));
    }
    return texture;
  }

  @Override
  public void close() {
    loaded.values().forEach(texture -> texture.ifPresent(Asset::release));
  }
}
