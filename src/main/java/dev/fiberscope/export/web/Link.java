package dev.fiberscope.export.web;

import dev.fiberscope.story.lesson.Text;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.jsoup.nodes.Element;

/** Another page of the same site. */
public record Link(String file, Text title) {
  /** Adds an empty link to it. No file's name can pass for a scheme or a path. */
  Element appendTo(Element parent) {
    return parent
        .appendElement("a")
        .attr("href", URLEncoder.encode(file, StandardCharsets.UTF_8).replace("+", "%20"));
  }
}
