package dev.fiberscope.script.source;

import com.caoccao.javet.swc4j.Swc4j;
import com.caoccao.javet.swc4j.Swc4jLibLoader;
import com.caoccao.javet.swc4j.enums.Swc4jImportsNotUsedAsValues;
import com.caoccao.javet.swc4j.enums.Swc4jMediaType;
import com.caoccao.javet.swc4j.enums.Swc4jParseMode;
import com.caoccao.javet.swc4j.enums.Swc4jSourceMapOption;
import com.caoccao.javet.swc4j.exceptions.Swc4jCoreException;
import com.caoccao.javet.swc4j.options.Swc4jJsxRuntimeOption;
import com.caoccao.javet.swc4j.options.Swc4jTranspileOptions;
import com.caoccao.javet.swc4j.outputs.Swc4jTranspileOutput;
import dev.fiberscope.script.RunAbort;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns JSX and TypeScript into JavaScript, with swc. */
public final class Transpiler {
  /** The globals that transpiled JSX calls. A program's own {@code React} may be anything. */
  public static final String CREATE_ELEMENT = "_jsxElement";

  public static final String FRAGMENT = "_jsxFragment";

  private static final Pattern COMPLAINT =
      Pattern.compile("(?s)(?:SyntaxError: )?([^\\n]*+).*? at file://\\S*?:(\\d+):(\\d+)");

  static {
    Swc4jLibLoader.setLibLoadingListener(UnpackedLibrary.besideJar());
  }

  private Transpiler() {}

  /** Types are welcome in any file, since pasted code has no file name to go by. */
  public static Code transpile(Code code) {
    var options =
        new Swc4jTranspileOptions()
            .setMediaType(
                code.file().matches("(?i).*\\.[cm]?ts")
                        && !code.javascript().matches("(?s).*(</|/>).*")
                    ? Swc4jMediaType.TypeScript
                    : Swc4jMediaType.Tsx)
            // Only TypeScript drops an import that nothing uses.
            .setImportsNotUsedAsValues(
                code.isTypeScript()
                    ? Swc4jImportsNotUsedAsValues.Remove
                    : Swc4jImportsNotUsedAsValues.Preserve)
            .setParseMode(Swc4jParseMode.Program)
            .setJsx(Swc4jJsxRuntimeOption.Classic(CREATE_ELEMENT, FRAGMENT))
            .setSourceMap(Swc4jSourceMapOption.Separate)
            .setInlineSources(false);
    Swc4jTranspileOutput output;
    try {
      output = new Swc4j().transpile(code.javascript(), options);
    } catch (Swc4jCoreException rejected) {
      throw error(code, String.valueOf(rejected.getMessage()));
    }
    var map = new Mappings(output.getSourceMap());
    return new Code(code.id(), code.file(), code.text(), output.getCode(), map);
  }

  private static RunAbort error(Code code, String message) {
    Matcher complaint = COMPLAINT.matcher(message);
    return complaint.find()
        ? InvalidSyntax.of(
            code,
            code.positionOf(
                Integer.parseInt(complaint.group(2)), Integer.parseInt(complaint.group(3))),
            complaint.group(1))
        : InvalidSyntax.of(code, code.positionOf(1, 1), message.lines().findFirst().orElse(""));
  }
}
