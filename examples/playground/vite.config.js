export default {
  base: "./",
  // The weights load on first use, and Vite can split a worker's code only as ES modules.
  worker: { format: "es" },
  // The development server does not look into workers, and would reload the page on meeting each new import.
  optimizeDeps: { entries: ["index.html", "worker.ts"] },
};
