// The build turns these files into strings.

declare module "*.html" {
  const markup: string;
  export default markup;
}

declare module "*.css" {
  const styles: string;
  export default styles;
}
