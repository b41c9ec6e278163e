package dev.fiberscope.host.css;

import java.util.Optional;

/** The files of the project that a page may ask for. Whatever is elsewhere is simply not there. */
public interface PageFiles {
  PageFiles NONE =
      new PageFiles() {
        @Override
        public Optional<Sheet> styleSheet(String address, String importer) {
          return Optional.empty();
        }

        @Override
        public Optional<byte[]> image(String address) {
          return Optional.empty();
        }
      };

  /** The attribute of a {@code style} element that names the file which it came from. */
  String STYLE_FILE = "data-vite-dev-id";

  record Sheet(String file, String text) {}

  /** {@code importer} is a sheet's file, or empty for the page. */
  Optional<Sheet> styleSheet(String address, String importer);

  /** The bytes at an address on the page's own site. */
  Optional<byte[]> image(String address);
}
