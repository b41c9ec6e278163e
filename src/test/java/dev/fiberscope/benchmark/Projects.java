package dev.fiberscope.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Folders of any size: an app as Vite lays it out, and a talk. */
final class Projects {
  private Projects() {}

  /** An app with a router, a store and a query library, in a folder that has them installed. */
  static Path app(Path installed, int files) throws IOException {
    Path folder = installed.resolve("app-" + files);
    Path parts = Files.createDirectories(folder.resolve("src/parts"));
    Files.copy(
        installed.resolve("package.json"),
        folder.resolve("package.json"),
        StandardCopyOption.REPLACE_EXISTING);
    if (Files.notExists(folder.resolve("node_modules"))) {
      Path modules = installed.resolve("node_modules");
      try (Stream<Path> all = Files.walk(modules)) {
        for (Path file : all.toList()) {
          Files.copy(file, folder.resolve("node_modules").resolve(modules.relativize(file)));
        }
      }
    }
    Files.writeString(
        folder.resolve("index.html"),
        "<div id=\"root\"></div><script type=\"module\" src=\"/src/main.tsx\"></script>");
    Files.writeString(
        folder.resolve("src/index.css"), "section { display: flex; gap: 4px; padding: 2px }");
    Files.writeString(
        folder.resolve("src/store.ts"),
        """
        import { create } from 'zustand';
        export const useCount = create<{ count: number; add(): void }>((set) => ({
          count: 0,
          add: () => set((state) => ({ count: state.count + 1 })),
        }));
        """);
    Files.writeString(
        folder.resolve("src/main.tsx"),
        """
        import { StrictMode } from 'react';
        import { createRoot } from 'react-dom/client';
        import { BrowserRouter, Link, Route, Routes } from 'react-router';
        import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
        import { Part0 } from './parts/Part0';
        import './index.css';

        function Home() {
          const { data } = useQuery({ queryKey: ['name'], queryFn: async () => 'world' });
          return <main><Link to="/about">Hello {data}</Link><Part0 label="root" /></main>;
        }
        createRoot(document.getElementById('root')!).render(
          <StrictMode>
            <QueryClientProvider client={new QueryClient()}>
              <BrowserRouter><Routes><Route path="*" element={<Home />} /></Routes></BrowserRouter>
            </QueryClientProvider>
          </StrictMode>,
        );
        """);
    for (int part = 0; part < files; part++) {
      Files.writeString(parts.resolve("Part" + part + ".tsx"), part(part, files));
    }
    return folder;
  }

  /** Slides and chapters over a run, in turn. */
  static Path talk(Path folder, int chapters) throws IOException {
    Files.writeString(folder.resolve("tasks.js"), Workloads.tasks(200));
    var text = new StringBuilder("# A talk\n\n- format: 2\n- program: tasks.js\n");
    for (int chapter = 1; chapter <= chapters / 2; chapter++) {
      text.append("\n## Slide %d\n\n- One **point**\n- And `another`\n".formatted(chapter));
      text.append("\n## Task %d\n\n- at: run @%d\n\nIt runs.\n".formatted(chapter, chapter));
    }
    return Files.writeString(folder.resolve("talk-" + chapters + ".md"), text);
  }

  private static String part(int number, int files) {
    List<Integer> children =
        IntStream.rangeClosed(3 * number + 1, Math.min(files - 1, 3 * number + 3)).boxed().toList();
    return """
    import { useState } from 'react';
    import { useCount } from '../store';
    %s
    export function Part%d({ label }: { label: string }) {
      const [open, setOpen] = useState(true);
      const count = useCount((state) => state.count);
      return <section><button onClick={() => setOpen(!open)}>{label} {count}</button>{open && <div>%s</div>}</section>;
    }
    """
        .formatted(
            children.stream()
                .map("import { Part%1$d } from './Part%1$d';\n"::formatted)
                .collect(Collectors.joining()),
            number,
            children.stream()
                .map("<Part%1$d label=\"%1$d\" />"::formatted)
                .collect(Collectors.joining()));
  }
}
