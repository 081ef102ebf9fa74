// Calls to the server.

/**
 * Returns the puzzle that a name means on the command line, such as “백준 16236” or a problem's address.
 * @type {(offers: Offer[], name: string) => Promise<Offer | undefined>}
 */
async function findOffer(offers, name) {
  /** @type {{ puzzle?: string }} */
  const reply = await ask('find', { puzzle: name });
  return offers.find(offer => offer.name === reply.puzzle);
}

/**
 * @param {string} call
 * @param {object} request
 * @returns {Promise<any>} the call's reply, a Blob for a file, or a Refusal
 */
async function ask(call, request) {
  try {
    const response = await fetch(`/api/${call}`, { method: 'POST', body: JSON.stringify(request) });
    if (response.status === 503) {
      return { error: words('gridwave took too long on this input.', '이 입력은 처리하는 데 시간이 너무 오래 걸립니다.'), unanswered: true };
    }
    if (response.headers.get('Content-Type') === 'application/octet-stream') return await response.blob();
    return parseExactly(await response.text());
  } catch {
    return { error: words('gridwave did not answer. Is it still running?', 'gridwave가 응답하지 않습니다. 아직 실행 중인지 확인하세요.'), unanswered: true };
  }
}
