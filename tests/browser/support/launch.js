export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};

export const TABLET = { width: 1180, height: 820 };
export const UPRIGHT = { width: 820, height: 1180 };
export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1920, height: 1080 };
