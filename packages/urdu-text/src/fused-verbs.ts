const FUSED =
  /^(?:ہو(?=گ[ایے]$)|(?:کر|کرا|بنا|لگا|بچا|دے|لے)(?=[دل]ی(?:ا|ں|ئ?ے|[تن][ایے])?$)|(?:کر|ہو|جا|آ|دے|لے|بنا|لگا|پڑ|مر|گر)(?=(?:گیا|گئ(?:ی|ے|یں)|(?:سک|چک|رہ)(?:ت?[ایے]|یں)|جا(?:ئے|ئیں|[تن][ایے]))$))/;

/** The root of a verb that was typed in one piece with its auxiliary, as کردیا and ہوگئے often are. */
export function fusedVerbRoot(word: string): string | undefined {
  return FUSED.exec(word)?.[0];
}
